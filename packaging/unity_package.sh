#!/usr/bin/env bash
# Assembles the Unity package from packaging/unity, the C# binding's sources and the native libraries that it is given.
#
#   packaging/unity_package.sh FOLDER LIBRARY...
#
# It makes FOLDER/org.cantrip.runtime, in place of any that is there. FOLDER is usually a Unity project's Packages.
# Each LIBRARY is a libcantrip.so or a cantrip.dll.
set -euo pipefail

if (($# < 2)); then
    echo "Usage: packaging/unity_package.sh FOLDER LIBRARY..." >&2
    exit 2
fi
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
folder=$1
shift

mkdir -p "$folder"
package=$(mktemp -d "$folder/.cantrip.XXXXXX")
trap 'rm -rf "$package"' EXIT
chmod 755 "$package"
cp -R "$root/packaging/unity/." "$package"
cp -R "$root/core/bindings/csharp" "$package/Runtime/Binding"
rm "$package/Runtime/Binding/CMakeLists.txt"
cp "$root/core/LICENSE" "$package/LICENSE.md"
version=$(sed -n 's/^project(Cantrip VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
sed -i "s/@VERSION@/$version/" "$package/package.json"

# Scenes refer to a component by its file's id, so each id comes from the path and stays the same in every version.
(cd "$package" && find . -mindepth 1 -printf '%P\n') | sort | while read -r path; do
    id=$(printf 'org.cantrip.runtime/%s' "$path" | md5sum)
    printf 'fileFormatVersion: 2\nguid: %s\n' "${id%% *}" >"$package/$path.meta"
done

# Unity works out these files' settings from their names and their folder.
mkdir -p "$package/Plugins/x86_64"
cp -L -- "$@" "$package/Plugins/x86_64"

rm -rf "$folder/org.cantrip.runtime"
mv -T "$package" "$folder/org.cantrip.runtime"
echo "Wrote $folder/org.cantrip.runtime"
