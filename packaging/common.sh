# shellcheck shell=bash
# What the packaging scripts share. They run in the repository's root, with an empty folder in $scratch.
set -euo pipefail

# The folder for the result: the first argument, or else `target`.
out=${1:-$(dirname "$0")/../target}
out=$(mkdir -p "$out" && cd "$out" && pwd)
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
version=$(cargo pkgid)
version=${version##*[#@]}

# install_game FOLDER [TARGET]: builds the program, for this machine unless told, and puts it in the folder.
install_game() {
    cargo install --locked --path . --root "$scratch" --no-track ${2:+--target "$2"}
    mkdir -p "$1"
    mv "$scratch"/bin/* "$1"
}

# add_papers FOLDER TARGET: the manual, and the licences of everything that is in the program.
add_papers() {
    cp -R docs README.md LICENSE "$1"
    cargo vendor --locked --versioned-dirs --quiet "$scratch/crates" >/dev/null
    {
        echo "Erstwhile contains the work of others, under these licences. Each crate's source is at the address given."
        echo "One with no text here ships none of its own, and is under the standard text: https://spdx.org/licenses/"
        for licence in assets/fonts/*.txt assets/music/*.txt; do
            printf '\n======== %s\n\n' "$(basename "$licence" .txt)"
            cat "$licence"
        done
        cargo tree --locked --target "$2" --edges normal,no-proc-macro --prefix none --no-dedupe --format '{p} {l} {r}' |
            sort -u | while read -r crate release terms; do
            # These two are the project's own.
            case $crate in erstwhile | quad-url) continue ;; esac
            printf '\n======== %s %s: %s\n\n' "$crate" "$release" "$terms"
            find "$scratch/crates/$crate-${release#v}" -maxdepth 2 -type f \
                \( -iname '*licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -iname '*ofl*' -o -iname 'ufl*' \) \
                ! -name '*.rs' -exec cat {} +
        done
    } >"$1/NOTICES.txt"
}
