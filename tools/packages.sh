# shellcheck shell=bash disable=SC2034
# The system packages that Pursuit Lab needs, by their Debian names, and a way to install them.

build_packages=(
    g++ cmake ninja-build pkg-config ccache
    qt6-base-dev qt6-charts-dev libqt6opengl6-dev qt6-qpa-plugins libgl-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    libeigen3-dev libtomlplusplus-dev libgdal-dev libgif-dev zlib1g-dev libzip-dev
    fonts-dejavu-core fonts-stix
)
test_packages=(poppler-utils librsvg2-bin ffmpeg gdal-bin)
# Version 1.0 is a peer too, and needs the last three.
bench_packages=(libboost-dev libsundials-dev python3-scipy python3-matplotlib xvfb xauth time git libmuparser-dev libtiff-dev)
web_packages=(curl ca-certificates make python3 xz-utils bzip2)
web_test_packages=(chromium unzip)
windows_packages=(g++-mingw-w64-x86-64-posix nsis sqlite3 tcl zip)
windows_test_packages=(wine wine64 xvfb xauth xdotool unzip)
# With Boost and SUNDIALS the benchmarks are built too, which clang-tidy needs.
lint_packages=(clang-format-19 clang-tidy-22 shellcheck mypy flake8 python3-numpy git libboost-dev libsundials-dev)

install_missing() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This system has no apt. If the build fails, install its equivalents of: $*"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
