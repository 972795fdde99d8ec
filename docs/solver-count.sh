#!/usr/bin/env bash
# Counts the first release's levels that the search wins with no route, for the figure in docs/solver.md.
# Usage: docs/solver-count.sh [BINARY] [STATES]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
erstwhile=${1:-$root/target/release/erstwhile}
copy=$(mktemp -d)
trap 'rm -r "$copy"' EXIT

for level in "$root"/tests/released/1/levels/*/*.toml; do
    cp "$level" "$copy/$(basename "$(dirname "$level")")-$(basename "$level")"
done
# It ends by saying how many were solved, and fails unless all were.
"$erstwhile" solve "$copy" --config "$root/config.toml" --rough --states "${2:-5000}" --seconds 3600 || [ $? = 1 ]
