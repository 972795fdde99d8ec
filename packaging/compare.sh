#!/usr/bin/env bash
# Checks that another system's build plays exactly as this machine's does. The arguments are the command that runs it:
#
#     packaging/compare.sh wine erstwhile.exe
#     packaging/compare.sh qemu-aarch64 -L /usr/aarch64-linux-gnu target/aarch64-unknown-linux-gnu/release/erstwhile
#
# If this machine's build is made already, ERSTWHILE may name it.
set -euo pipefail
cd "$(dirname "$0")/.."
[ $# -gt 0 ] || { sed -n 's/^# \?//;2,7p' packaging/compare.sh >&2; exit 2; }

"$@" verify

# Processors differ over the sign of a zero, which changes nothing that follows.
plain() { sed -E 's/-0\.0([],}])/0.0\1/g'; }
[ -n "${ERSTWHILE:-}" ] || cargo build --quiet --release
# A golden recording holds checksums, and `trace` fails on the first that differs.
for recording in tests/samples/rules-*.csv levels/*/*.csv; do
    own=$("${ERSTWHILE:-target/release/erstwhile}" trace "$recording" | plain | cksum)
    other=$("$@" trace "$recording" | plain | cksum)
    [ "$own" = "$other" ] || { echo "error: the traces of $recording differ" >&2; exit 1; }
done
echo "The golden checksums hold, and every trace is the same."
