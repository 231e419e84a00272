#!/usr/bin/env bash
# nqueens::nqueens finds Boost in each form that users have it, and takes it as a system include.
. "$(dirname "$0")/common.sh"
install_headers "$work/package"
package=-Dnqueens_DIR=$work/package/share/cmake/nqueens
no_system='-DCMAKE_IGNORE_PREFIX_PATH=/usr;/'
cmake=cmake

# includes FOLDER OPTION...: configures a user afresh, and wants FOLDER among its system includes.
includes() {
    rm -rf user
    quietly "$cmake" -S boost -B user -Werror=dev "${@:2}"
    grep -qF -- "-isystem $1" user/CMakeFiles/everything.dir/flags.make ||
        fail "$(cat user/CMakeFiles/everything.dir/flags.make)"
}

runs() {
    quietly "$cmake" --build user
    user/everything
}

echo "Boost as a subproject"
mkdir hana config
ln -s /usr/include/boost hana
mock=("-DHANA_FOLDER=$work/hana" "-DCONFIG_FOLDER=$work/config")
includes "$work/hana" "${mock[@]}" -DMOCK=imported "-DFROM=$root"
for order in before after; do
    includes "$work/hana" "${mock[@]}" -DMOCK=$order "$package" "$no_system"
    includes "$work/config" "${mock[@]}" -DMOCK=$order "-DFROM=$root"
done
runs

echo "bare headers that the user names come before the system's package"
mkdir -p bare/include
ln -s /usr/include/boost bare/include
for option in {CMAKE_PREFIX_PATH,Boost_ROOT,BOOST_ROOT}="$work/bare" \
    {Boost_INCLUDE_DIR,BOOST_INCLUDEDIR}="$work/bare/include"; do
    includes "$work/bare/include" "$package" "-D$option"
done

echo "headers that are too old are passed over"
mkdir -p old/boost
touch old/boost/hana.hpp
echo '#define BOOST_VERSION 107300' >old/boost/version.hpp
fails_with Boost_not_found cmake -S boost -B too-old "$package" "$no_system" "-DBoost_ROOT=$work/old"

if with_conda "the newest CMake"; then
    echo "the newest CMake, with conda-forge's libboost-headers"
    conda_tools "$root"
    tools=$root/build/conda/tools
    cmake=$tools/bin/cmake
    includes "$work/config" "${mock[@]}" -DMOCK=after "-DFROM=$root"
    includes "$work/hana" "${mock[@]}" -DMOCK=imported "$package" "$no_system"
    includes "$work/hana" "${mock[@]}" -DMOCK=imported "-DFROM=$root"
    runs
    includes "$work/bare/include" "$package" "-DBoost_ROOT=$work/bare"
    includes "$tools/include" "$package" "$no_system"
    includes "$tools/include" "-DFROM=$root" "-DCMAKE_PREFIX_PATH=$tools"
    runs
fi
