#!/usr/bin/env bash
# Takes a Debian 12 with GCC 16 and CMake 4.4 to a working Cantrip. Each command first installs whatever packages are
# missing.
set -euo pipefail

usage() {
    cat <<'TEXT'
Usage: packaging/bootstrap.sh COMMAND
  run     Build, then open the studio on your own copy of the example.
  test    Build, then run every test. Needs no display.
  lint    Build, then check the formatting and run clang-tidy and shellcheck.
Set CANTRIP_WERROR=ON to make compiler warnings errors.
TEXT
}

build_packages=(
    libc6-dev ninja-build ccache pkg-config
    libspdlog-dev nlohmann-json3-dev libcli11-dev libicu-dev libutfcpp-dev unicode-data bzip2
    libzip-dev libexpat1-dev libasio-dev libbullet-dev
    qt6-base-dev libqt6svg6-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins
    libgl-dev libqscintilla2-qt6-dev fonts-noto-cjk fonts-inter fonts-jetbrains-mono graphviz
    libgtest-dev libgmock-dev libbenchmark-dev libluajit-5.1-dev mono-mcs
)
lint_packages=(clang-22 clang-format-22 clang-tidy-22 jq shellcheck)

install_missing() {
    local package missing=() as_root=()
    if ! command -v apt-get >/dev/null; then
        echo "This script installs Debian packages, and there is no apt-get here. Install your system's versions of" >&2
        echo "$*, then run: cmake --preset release && cmake --build --preset release" >&2
        exit 2
    fi
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 2
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

# Qt's headers take about 1 GB a compiler, so memory can run out before the cores do.
parallel_jobs() {
    awk -v cores="$(nproc)" '/^MemTotal/ { n = int($2 / 1048576); print (n < 1 ? 1 : n < cores ? n : cores) }' /proc/meminfo
}

build() {
    if ! command -v cmake >/dev/null; then
        echo "Cantrip needs CMake 4.4 and GCC 16, which are newer than Debian 12's. Put them on the PATH." >&2
        exit 2
    fi
    export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(parallel_jobs)}
    cmake --preset release -DCANTRIP_STUDIO=ON -DCANTRIP_WERROR="${CANTRIP_WERROR:-OFF}"
    cmake --build --preset release "$@"
}

# The copy lives outside the checkout and is made once, so neither a clean build nor a later run touches its edits.
open_example() {
    local copy=${XDG_DATA_HOME:-$HOME/.local/share}/cantrip/ember-keep unfinished start
    start=$copy
    if [[ ! -e $copy ]]; then
        mkdir -p "${copy%/*}"
        unfinished=$(mktemp -d "$copy.XXXXXX")
        cp -R resources/examples/ember-keep/. "$unfinished"
        mv -T "$unfinished" "$copy"
        start=$copy/tables/Skill.xlsx
    fi
    echo "Opening $copy. Delete that folder to start again from the example."
    exec build/release/bin/cantrip-studio "$start"
}

cd "$(dirname "${BASH_SOURCE[0]}")/.."
case "$#:${1:-}" in
1:run)
    install_missing "${build_packages[@]}"
    build --target cantrip cantrip-studio
    open_example
    ;;
1:test)
    install_missing "${build_packages[@]}"
    build
    QT_QPA_PLATFORM=offscreen ctest --preset release --parallel "$CMAKE_BUILD_PARALLEL_LEVEL"
    ;;
1:lint)
    install_missing "${build_packages[@]}" "${lint_packages[@]}"
    build
    shellcheck .ci/run packaging/*.sh
    packaging/lint.sh
    ;;
1:-h | 1:--help)
    usage
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
