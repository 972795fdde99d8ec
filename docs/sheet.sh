#!/usr/bin/env bash
# Lays every level's opening frame on one sheet, in colour and then grey and blurred, to judge how the picture reads.
# Usage: docs/sheet.sh [OUT.png]. It needs ImageMagick. With no display, run it under xvfb-run.
set -euo pipefail
out=$(realpath "${1:-sheet.png}")
cd "$(dirname "$0")/.."
frames=$(mktemp -d)
trap 'rm -r "$frames"' EXIT

for solution in levels/*/*.csv; do
    ${ERSTWHILE:-cargo run --release --} render "$solution" -o "$frames/${solution//\//-}.png" --width 480
done
montage "$frames"/*.png -tile 5x -geometry +2+2 -background black miff:- |
    convert - \( +clone -colorspace Gray -blur 0x2 \) +append "$out"
