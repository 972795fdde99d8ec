#!/usr/bin/env bash
# On a Mac, builds Erstwhile.app and packs it as erstwhile-VERSION-HOST.zip in the given folder.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

host=$(rustc --print host-tuple)
if [[ $host != *-apple-darwin ]]; then
    echo "error: the bundle needs Apple's linker and signing tool, so it is made on a Mac" >&2
    exit 1
fi
app=$scratch/Erstwhile.app

# A signed bundle must not change, so it has no config or levels of its own, and uses the user's folders.
install_game "$app/Contents/MacOS"
mkdir "$app/Contents/Resources"
add_papers "$app/Contents/Resources" "$host"
cp packaging/icon.icns "$app/Contents/Resources"
sed "s/@VERSION@/$version/" packaging/Info.plist >"$app/Contents/Info.plist"

# With no signature at all, macOS calls a downloaded bundle damaged.
codesign --force --sign - "$app"
ditto -c -k --keepParent "$app" "$out/erstwhile-$version-$host.zip"
echo "$out/erstwhile-$version-$host.zip"
