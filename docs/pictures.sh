#!/usr/bin/env bash
# Makes the README's pictures again from the shipped solutions. With no display, run it under xvfb-run.
set -euo pipefail
cd "$(dirname "$0")/.."

render() { ${ERSTWHILE:-cargo run --release --} render "levels/$1.csv" -o "docs/images/$2" "${@:3}"; }

render 2-ruin/1-souvenir rewind.gif --tick 20 --seconds 4.6 --width 800
render 1-orchard/1-first-steps orchard.png --tick 440 --width 640
render 3-observatory/1-falling-stars freeze.png --tick 300 --width 640
render 4-foundry/1-temper recall.png --tick 1100 --width 640
render 5-lake/4-shoulders echo.png --tick 1955 --width 640
render 2-ruin/8-the-warden guardian.png --tick 300 --width 640
render 8-clock/3-in-step clock.png --tick 500 --width 640
render together/2-statues together.png --tick 1075 --width 800
