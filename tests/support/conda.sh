# Programs from conda-forge, for the tests that need another version than Debian's.

# with_conda WHAT: whether conda-forge's programs can be had. If not, says that WHAT is skipped.
with_conda() {
    command -v micromamba >/dev/null || { echo "Skipped $1: micromamba is not installed." >&2 && false; }
}

# conda_env FOLDER PACKAGE...: installs conda-forge's packages in FOLDER, unless they are there.
conda_env() (
    folder=$1
    shift
    mkdir -p "$(dirname "$folder")"
    exec 9>"$folder.lock"
    flock 9
    [ "$(cat "$folder/.packages" 2>/dev/null)" != "$*" ] || exit 0
    rm -rf "$folder"
    micromamba create -q -y -p "$folder" --override-channels -c conda-forge "$@" >&2 &&
        echo "$*" >"$folder/.packages"
)

# The environments that several tests share. Each takes the folder of the source tree.
conda_newest() { conda_env "$1/build/conda/newest" gxx cmake ninja libboost-devel catch2 cli11; }
conda_oldest() { conda_env "$1/build/conda/oldest" cmake=3.20; }
conda_tools() { conda_env "$1/build/conda/tools" cmake libboost-headers conan; }
