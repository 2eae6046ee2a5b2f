#!/usr/bin/env bash
# Checks the formatting of C++ files and runs clang-tidy on them. Exits with 1 if either finds anything.
#
#   packaging/lint.sh [--fix-format] [FILE or FOLDER]...
#
# With no paths it takes the whole tree. A header is tidied through the sources that include it. It needs a configured
# build: build/release, or $CANTRIP_BUILD_DIR. Sources that this build leaves out are only checked for formatting.
# A clean result is remembered by content in ~/.cache/cantrip/lint, which all checkouts share.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
build=$(realpath -m "${CANTRIP_BUILD_DIR:-$root/build/release}")
cache=${XDG_CACHE_HOME:-$HOME/.cache}/cantrip/lint

# A source, the project's headers that it reaches, and the settings of clang-tidy that apply to it.
inputs_of() {
    awk -v start="$1" '
        function visit(file,    line, parts, names, count, i) {
            if (file in seen || (getline line < file) < 0) return
            seen[file] = 1
            print file
            do {
                if (line ~ /^#include "/ && split(line, parts, "\"")) names[++count] = parts[2]
            } while ((getline line < file) > 0)
            close(file)
            for (i = 1; i <= count; i++) {
                visit(names[i])
                visit(folderOf(file) names[i])
            }
        }
        function folderOf(file) { sub(/[^\/]*\/?$/, "", file); return file }
        BEGIN {
            visit(start)
            for (at = start; at != "";) visit((at = folderOf(at)) ".clang-tidy")
        }'
}

# clang cannot read GCC's precompiled headers, so it makes its own when a source first needs one.
precompile() {
    local command
    exec 9>"$scratch/$1.lock"
    flock 9
    [[ ! -e $scratch/$1.pch ]] || return 0
    command=$(jq -r --arg name "/cantrip_$1_precompiled.dir/cmake_pch.hxx.cxx" \
        '.[] | select(.file | endswith($name)) | .command' "$build/compile_commands.json")
    eval "clang++-22 ${command#* } -w -fpch-instantiate-templates -o \"\$scratch/\$1.pch\""
}

tidy() {
    local file=$1 command key output
    command=$(grep -F "$root/$file" "$scratch/compile_commands.json" | grep '"command"') || return 0
    # The key must not depend on where the checkout is, nor on whether that path needs quotes.
    command=${command//"$build"/}
    command=${command//"$scratch"/}
    command=${command//'\"'/}
    key=$({
        echo "$environment ${command//"$root"/}"
        inputs_of "$file" | xargs -d '\n' sha256sum
    } | sha256sum)
    key=${key%% *}
    if [[ ! -e $cache/$key && $command =~ -include-pch\ /([a-z_]+)\.pch ]]; then
        (precompile "${BASH_REMATCH[1]}") || return 1
    fi
    if [[ ! -e $cache/$key ]] &&
        ! output=$(clang-tidy-22 -p "$scratch" --quiet --warnings-as-errors='*' \
            --extra-arg=-Wno-unknown-warning-option "$file" 2>&1); then
        grep -v ' generated\.$' <<<"$output" >&2
        return 1
    fi
    touch "$cache/$key"
}

format=(--dry-run --Werror)
if [[ ${1:-} == --fix-format ]]; then
    format=(-i)
    shift
fi
if [[ ! -f $build/compile_commands.json ]]; then
    echo "There is no build in $build. Run: cmake --preset release" >&2
    exit 2
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
realpath -e --relative-to="$root" -- "${@:-$root}" >"$scratch/paths" || exit 2
mapfile -t paths <"$scratch/paths"
cd "$root"
find "${paths[@]}" \( -path ./build -o -name '.?*' \) -prune -o \( -name '*.cpp' -o -name '*.h' \) -printf '%s %p\n' |
    sort -rn | sed -E 's|^[0-9]+ (\./)?||' >"$scratch/files"

# The core goes without a precompiled header, as in a game's build, so each of its files must include what it uses.
sed -E -e 's/ -Winvalid-pch| -Werror\b//g' \
    -e 's/ -include (\\"[^"]*|[^ ]*)cantrip_([a-z_]+)_precompiled\.dir\/cmake_pch\.hxx(\\")?/ -include-pch @\2.pch/' \
    -e "s| -include-pch @core.pch||; s|-include-pch @|-include-pch $scratch/|" \
    "$build/compile_commands.json" >"$scratch/compile_commands.json"
environment=$({
    clang-tidy-22 --version | grep version
    "${CXX:-c++}" --version
    dpkg-query -W '*-dev'
    cat packaging/lint.sh
} | sha256sum)
mkdir -p "$cache"
find "$cache" -type f -mtime +30 -delete

status=0
xargs -r -d '\n' clang-format-22 "${format[@]}" <"$scratch/files" || status=1
export -f inputs_of precompile tidy
export root build cache scratch environment
# shellcheck disable=SC2016 # The inner shell expands it.
sed -n '/\.cpp$/p' "$scratch/files" |
    xargs -r -d '\n' -n 1 -P "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" bash -c 'tidy "$1"' tidy || status=1
((status == 0))
