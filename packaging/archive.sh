#!/usr/bin/env bash
# Builds the game for this machine and packs it, ready to play, as erstwhile-VERSION-HOST.tar.gz in the given folder.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

host=$(rustc --print host-tuple)
name=erstwhile-$version-$host
game=$scratch/$name

install_game "$game"
add_papers "$game" "$host"
cp -R levels config.toml packaging/erstwhile.desktop "$game"
cp assets/icon.png "$game/erstwhile.png"

tar -C "$scratch" -czf "$out/$name.tar.gz" "$name"
echo "$out/$name.tar.gz"
