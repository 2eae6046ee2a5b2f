#!/usr/bin/env bash
# Cross-compiles the C library for 64-bit Windows, and plays the C example with it under Wine.
#
#   packaging/windows.sh [CMAKE OPTION]...      such as -DCANTRIP_LINK=OFF
#
# It leaves cantrip.dll, its import library and cantrip.h in build/windows/dist. It needs Wine, the header-only
# libraries that the runtime uses, and MinGW-w64's g++ 15 or later: on the PATH, in $CANTRIP_MINGW/bin, or else
# installed by micromamba into build/windows/mingw.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
build=$root/build/windows
dist=$build/dist
example=$root/resources/examples/c-game
target=x86_64-w64-mingw32
mingw=${CANTRIP_MINGW:-$build/mingw}

stop() {
    echo "$1" >&2
    exit "${2:-1}"
}

has_compiler() {
    local version
    version=$("$target-g++" -dumpversion 2>/dev/null) && ((${version%%[!0-9]*} >= 15))
}

command -v wine >/dev/null || stop "Wine is missing. On Debian: apt-get install wine wine64" 2
export PATH=$mingw/bin:$PATH
if ! has_compiler && [[ ! -e $mingw ]] && command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$mingw" --override-channels --channel conda-forge 'gxx_impl_win-64>=15'
    hash -r
fi
has_compiler || stop "There is no $target-g++ 15 or later. Put one on the PATH, or micromamba to fetch it." 2

# These headers suit any system, but the rest of /usr/include must stay out of the compiler's sight.
headers=$build/headers
mkdir -p "$headers" "$dist"
for each in nlohmann utf8cpp asio asio.hpp; do
    ln -sfn "/usr/include/$each" "$headers/$each"
done
provide() {
    printf 'add_library(%s INTERFACE IMPORTED)\ntarget_include_directories(%s INTERFACE "%s" "%s")\n' \
        "$2" "$2" "$headers" "$headers/utf8cpp" >"$headers/$1Config.cmake"
}
provide nlohmann_json nlohmann_json::nlohmann_json
provide utf8cpp utf8cpp

cmake -S "$root" -B "$build/library" -DCMAKE_BUILD_TYPE=Release -DCANTRIP_TOOLS=OFF \
    -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64 -DCMAKE_CXX_COMPILER="$target-g++" \
    -Dnlohmann_json_DIR="$headers" -Dutf8cpp_DIR="$headers" -DASIO_INCLUDE_DIR="$headers" "$@"
cmake --build "$build/library" --target cantrip_c
"$target-strip" -o "$dist/cantrip.dll" "$build/library/bin/cantrip.dll"
cp "$build/library/core/bindings/c/libcantrip.dll.a" "$root/core/bindings/c/cantrip.h" "$dist"

"$target-objdump" -p "$dist/cantrip.dll" >"$build/tables.txt"
if grep -Ei 'DLL Name: *lib' "$build/tables.txt"; then
    stop "cantrip.dll needs these, which a player would not have."
fi
diff <(grep -o 'CANTRIP_API [^(]* cantrip_[a-z_]*' "$dist/cantrip.h" | sed 's/.* //' | sort) \
    <(sed -n '/Ordinal\/Name Pointer/,/^$/s/^\t\[.* //p' "$build/tables.txt" | sort) ||
    stop "cantrip.dll does not export exactly the functions of cantrip.h."

"$target-gcc" -std=c99 -O2 -I "$dist" "$example/main.c" -L "$dist" -lcantrip -o "$build/c-game.exe"
export WINEPREFIX=$build/wine WINEPATH=$dist WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
wine "$build/c-game.exe" "$example" | diff --strip-trailing-cr "$example/expected.txt" -
wine "$build/c-game.exe" "$example" --catalogue | diff --strip-trailing-cr "$example/catalogue.json" -
echo "The example passes under Wine. The library is in $dist"
