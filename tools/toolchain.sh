# shellcheck shell=bash
# What the toolchains for the browser and for Windows share. Each has a folder with a script, programs.txt and sources.txt.

# Sets $here to that folder, and $home and $work to its places in the user's cache. Their name changes with any of its files.
locate_toolchain() {
    local version
    here=$(cd "$(dirname "$2")" && pwd)
    version=$(cd "$here" && find . -type f -print0 | LC_ALL=C sort -z | xargs -0 cat "${BASH_SOURCE[0]}" | sha256sum | cut -c1-12)
    home=${XDG_CACHE_HOME:-$HOME/.cache}/pursuitlab/$1-toolchain-$version
    work=$home/work
}

install_programs() {
    micromamba create --yes --quiet --prefix "$home/programs" --override-channels --channel conda-forge --no-deps \
        --file "$here/programs.txt"
}

fetch_sources() {
    local mirror name checksum path
    # shellcheck disable=SC2016 # apt fills these in
    mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | sed -n '\|/debian/$|p' | sed -n 1p)}
    [[ -n $mirror ]] || {
        echo "This system's apt knows no Debian mirror. Set DEBIAN_MIRROR to the address of one."
        return 1
    }
    grep -v '^#' "$here/sources.txt" | while read -r name checksum path; do
        mkdir -p "$work/$name"
        curl --fail --silent --show-error --location --retry 3 --output "$work/$name.tar" "${mirror%/}/pool/main/$path"
        echo "$checksum $work/$name.tar" | sha256sum --check
        tar --extract --file "$work/$name.tar" --directory "$work/$name" --strip-components 1
    done
}

build_and_install() {
    cmake --build "$1" --parallel "$(getconf _NPROCESSORS_ONLN)"
    cmake --install "$1"
}

build_qtcharts() {
    mkdir -p "$work/qtcharts-build"
    cd "$work/qtcharts-build" || return
    "$home/libraries/bin/qt-configure-module" ../qtcharts
    build_and_install .
}

# make_toolchain WHAT_FOR STEP...  takes the steps unless the toolchain is ready, and prints its folder.
make_toolchain() {
    if [[ ! -e $home/ready ]]; then
        [[ $(uname -sm) == "Linux x86_64" ]] || {
            echo "The toolchain for $1 needs Linux on x86-64." >&2
            exit 1
        }
        command -v micromamba >/dev/null || {
            echo "The toolchain for $1 is installed with micromamba. Put that program on the PATH, and try again." >&2
            exit 1
        }
        echo "Making the toolchain for $1 in $home. This is done once, and takes up to half an hour on two cores." >&2
        mkdir -p "$work"
        # A step that has finished is not taken again after an interruption.
        for step in install_programs fetch_sources "${@:2}"; do
            [[ ! -e $work/$step.done ]] || continue
            echo "  ${step//_/ }" >&2
            trap 'tail -n 40 "$work/$step.log" >&2' EXIT
            ("$step") >"$work/$step.log" 2>&1
            touch "$work/$step.done"
        done
        trap - EXIT
        touch "$home/ready"
        rm -rf "$work"
    fi
    echo "$home"
}
