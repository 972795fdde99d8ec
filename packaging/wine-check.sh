#!/usr/bin/env bash
# Makes the Windows zip, and under Wine runs the tests, compares the game in the zip with Linux's, and uses its window.
# It needs what windows.sh and the window tests do, and Wine.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

python3 -m zipfile --extract "$(packaging/windows.sh "$out")" "$scratch/unpacked"
game=$(echo "$scratch"/unpacked/*/erstwhile.exe)

# A prefix of its own, in which Wine offers no downloads.
export WINEPREFIX=$scratch/prefix WINEDLLOVERRIDES="mscoree,mshtml=" WINEDEBUG=-all
unset DISPLAY WAYLAND_DISPLAY
trap 'wineserver --kill || true; rm -rf "$scratch"' EXIT
wineboot --init

# Rust takes random numbers from a library that Windows has and Wine 8 lacks.
random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if [ ! -e "$random" ]; then
    echo 'EXPORTS ProcessPrng = advapi32.SystemFunction036' >"$scratch/random.def"
    x86_64-w64-mingw32-gcc -shared -o "$random" "$scratch/random.def"
fi

# Otherwise Wine starts afresh for each command.
wineserver --wait
wineserver --persistent
wineboot
packaging/compare.sh wine "$game"
CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine cargo test --release --no-fail-fast --target x86_64-pc-windows-gnu
wineserver --kill

# Left out are a drop by X11's protocol, a pipe as the sound device, and Cyrillic keys, whose places Wine 8 does not know.
ERSTWHILE_WINDOWS_EXE=$game cargo test --test window -- --ignored platforms:: --skip dropped --skip plugged_in --skip russian
