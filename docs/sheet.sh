#!/usr/bin/env bash
# Lays every level's opening frame on one sheet, in colour and then grey and blurred, to judge how the picture reads.
# Usage: docs/sheet.sh [OUT.png [WORLD]...]. It needs ImageMagick and Python. With no display, run it under xvfb-run.
set -euo pipefail
out=$(realpath "${1:-sheet.png}")
cd "$(dirname "$0")/.."
worlds=("${@:2}")
[ ${#worlds[@]} -gt 0 ] || mapfile -t worlds < <(basename -a levels/[0-9]*)
frames=$(mktemp -d)
trap 'rm -r "$frames"' EXIT

playing_order() { python3 -c 'import sys, tomllib; print(*tomllib.load(sys.stdin.buffer)["levels"])' <"levels/$1/world.toml"; }

pictures=()
for world in "${worlds[@]}"; do
    for level in $(playing_order "$world"); do
        pictures+=("$frames/$world-$level.png")
        ${ERSTWHILE:-cargo run --release --} render "levels/$world/$level.csv" -o "${pictures[-1]}" --width 480
    done
done
montage "${pictures[@]}" -tile 4x -geometry +2+2 -background black miff:- |
    convert - \( +clone -colorspace Gray -blur 0x2 \) +append "$out"
