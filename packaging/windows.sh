#!/usr/bin/env bash
# Builds the game for Windows and packs it, ready to play, as erstwhile-VERSION-TARGET.zip in the given folder.
# On another system it needs MinGW-w64 and `rustup target add x86_64-pc-windows-gnu`.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

target=$(rustc --print host-tuple)
[[ $target == *-windows-* ]] || target=x86_64-pc-windows-gnu
name=erstwhile-$version-$target
game=$scratch/$name

install_game "$game" "$target"
add_papers "$game" "$target"
cp -R levels config.toml "$game"

python3 -m zipfile --create "$out/$name.zip" "$game"
echo "$out/$name.zip"
