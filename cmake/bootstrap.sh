# Gets a fresh clone as far as a configured build, for examples/run, tests/run and .ci/run. Only
# standard error is written to.

# apt_install PACKAGE...: installs through apt, with sudo only when not root.
apt_install() {
    [ $# -gt 0 ] || return 0
    as_root=
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "As root, run: apt-get install $*" >&2
            return 1
        fi
        as_root=sudo
    fi
    echo "Installing: $*" >&2
    # One unreachable source fails the update, and need not fail the install.
    $as_root apt-get update -qq </dev/null >&2 || true
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "$@" </dev/null >&2
}

has_header() {
    printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" |
        ${CXX:-c++} -E -x c++ - >/dev/null 2>&1
}

# install_missing [catch2]: installs what a build lacks, where there is apt.
install_missing() {
    command -v apt-get >/dev/null || return 0
    missing=
    has_header array || missing="$missing g++"
    command -v cmake >/dev/null || missing="$missing cmake"
    command -v make >/dev/null || missing="$missing make"
    has_header boost/hana.hpp || missing="$missing libboost-dev"
    has_header CLI/CLI.hpp || missing="$missing libcli11-dev"
    if [ "${1-}" = catch2 ]; then
        has_header catch2/catch.hpp || has_header catch2/catch_all.hpp || missing="$missing catch2"
    fi
    apt_install $missing
}

name_packages() {
    echo "nqueens needs a C++20 compiler, CMake, Boost and CLI11, and Catch2 for its tests." >&2
    for install in \
        'apt-get install g++ cmake make libboost-dev libcli11-dev catch2' \
        'dnf install gcc-c++ cmake make boost-devel cli11-devel catch-devel' \
        'pacman -S gcc cmake make boost cli11 catch2' \
        'zypper install gcc-c++ cmake make boost-devel cli11-devel Catch2-devel' \
        'apk add g++ cmake make boost-dev cli11-dev catch2-3 bash' \
        'brew install cmake boost cli11 catch2'; do
        if command -v "${install%% *}" >/dev/null; then echo "On this system: $install" >&2; fi
    done
}

# configure SOURCE BUILD [OPTION...]: runs CMake, and shows its output only if it fails.
configure() {
    source_folder=$1 build_folder=$2
    shift 2
    if ! log=$(cmake -S "$source_folder" -B "$build_folder" "$@" </dev/null 2>&1); then
        echo "$log" >&2
        name_packages
        return 1
    fi
}

cores() { getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2; }
