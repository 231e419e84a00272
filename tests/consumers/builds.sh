#!/usr/bin/env bash
# nqueens_add_table under the options and accidents of a parent's build.
. "$(dirname "$0")/common.sh"
cmake=cmake
parent() { quietly "$cmake" -S builds "-DFROM=$root" -Werror=dev -B "$@"; }
builds() { quietly "$cmake" --build "$@" -j2; }

thin=('-DCMAKE_CXX_ARCHIVE_CREATE=<CMAKE_AR> qcT <TARGET> <OBJECTS>' -DCMAKE_OPTIMIZE_DEPENDENCIES=ON)
survives() {
    rm -rf thin
    parent thin -G "$1" "${thin[@]}"
    builds thin --target sizes
    builds thin --target reader
    same "$(head -c 7 thin/libcorner.a)" '!<thin>'
    for target in reader all; do
        rm thin/nqueens_tables/*/*.h
        builds thin --target $target
        ls thin/nqueens_tables/{q4/q4,corner/corner}.h >/dev/null
    done
}

echo "thin archives, optimised dependencies, include folders alone, and deleted headers"
survives "Unix Makefiles"
survives Ninja

echo "exported from the build tree, and installed with their headers"
parent exporting -DNQUEENS_INSTALL=ON
builds exporting
quietly cmake --install exporting --prefix "$work/the prefix"
quietly cmake -S builds/user -B from-build "-DMINE=$work/exporting" "-Dnqueens_DIR=$work/exporting/nqueens"
builds from-build
rm -r exporting
quietly cmake -S builds/user -B from-install "-DMINE=$work/the prefix/share" "-DCMAKE_PREFIX_PATH=$work/the prefix"
builds from-install --target reader
from-build/reader && from-build/everything && from-install/reader || fail "a wrong table"

echo "every warning that GCC and Clang have, as an error"
# All but those that take a value, that are for C, or that the standard headers do not survive.
every=$(g++ -Q --help=warnings,c++ --help=warnings,common |
    awk '$1 ~ /^-W[a-z0-9+-]*[a-z0-9+]$/ && $1 !~ /^-W(no-|abi$|error|system-headers|hsa)/ { print $1 }')
parent gcc "-DOPTIONS=-Werror $(echo $every)"
builds gcc --target q4 corner
clang=(-DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19)
parent clang "${clang[@]}" "-DOPTIONS=-Werror -Weverything"
builds clang --target q4 corner

echo "Clang's options that need link-time optimisation"
parent clang "-DOPTIONS=-Werror -flto -fvisibility=hidden -fwhole-program-vtables -fsanitize=cfi \
-fsanitize-cfi-cross-dso -fvirtual-function-elimination"
builds clang --target q4 corner

echo "no tool misses a file after configuring, and no object names the build's folder"
for compiler in g++ clang++-19; do
    rounding=$([ $compiler != g++ ] || echo -fsingle-precision-constant)
    for folder in "$work/one" "$work/another"; do
        rm -rf "$folder"
        parent "$folder" -DCMAKE_CXX_COMPILER=$compiler -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
            "-DOPTIONS=-g3 -ffile-prefix-map=$work=. -ffile-prefix-map=$folder=. -Werror $rounding"
        quietly clang-tidy-19 -p "$folder" --checks=-*,bugprone-use-after-move "$folder"/nqueens_tables/exact/*.cpp
        builds "$folder" --target exact
        if grep -aF "$work" "$folder/libexact.a"; then fail "it names a folder"; fi
    done
    cmp {one,another}/nqueens_tables/exact/exact.cpp.o
done

echo "a wrong count in a SIZE header stops the table's build"
cp -r "$root"/{CMakeLists.txt,cmake,include} "$(mkdir miscounted && echo miscounted)"
sed -i 's/none 1 0 0 2 /none 1 0 0 3 /' miscounted/cmake/add-table/source.cmake
parent wrong "-DFROM=$work/miscounted"
fails_with 'disagrees with the count in q4.h' cmake --build wrong --target q4

if with_conda "the newest CMake"; then
    echo "the newest CMake"
    conda_tools "$root"
    cmake=$root/build/conda/tools/bin/cmake
    survives "Unix Makefiles"
    survives Ninja
fi
