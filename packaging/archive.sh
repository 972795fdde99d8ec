#!/usr/bin/env bash
# Builds the game for this machine and packs it, ready to play, as erstwhile-VERSION-HOST.tar.gz in the given folder.
set -euo pipefail

out=$(mkdir -p "${1:-target}" && cd "${1:-target}" && pwd)
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
package=$(cargo pkgid)
name=erstwhile-${package##*[#@]}-$(rustc --print host-tuple)
game=$scratch/$name

cargo install --locked --path . --root "$scratch" --no-track
mkdir "$game"
cp -R "$scratch"/bin/* levels docs config.toml README.md LICENSE packaging/erstwhile.desktop "$game"
cp assets/icon.png "$game/erstwhile.png"

cargo vendor --locked --versioned-dirs --quiet "$scratch/crates" >/dev/null
{
    echo "Erstwhile contains the work of others, under these licences. Each crate's source is at the address given."
    echo "One with no text here ships none of its own, and is under the standard text: https://spdx.org/licenses/"
    for licence in assets/fonts/*.txt assets/music/*.txt; do
        printf '\n======== %s\n\n' "$(basename "$licence" .txt)"
        cat "$licence"
    done
    cargo tree --locked --edges normal,no-proc-macro --prefix none --no-dedupe --format '{p} {l} {r}' | sort -u |
        while read -r crate version terms; do
            [ "$crate" != erstwhile ] || continue
            printf '\n======== %s %s: %s\n\n' "$crate" "$version" "$terms"
            find "$scratch/crates/$crate-${version#v}" -maxdepth 2 -type f \
                \( -iname '*licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -iname '*ofl*' -o -iname 'ufl*' \) \
                ! -name '*.rs' -exec cat {} +
        done
} >"$game/NOTICES.txt"

tar -C "$scratch" -czf "$out/$name.tar.gz" "$name"
echo "$out/$name.tar.gz"
