#!/usr/bin/env bash
# A table follows its call as that is now, wherever nqueens was found, and whoever wraps add_library.
. "$(dirname "$0")/common.sh"
install_headers "$work/prefix"
cmake=cmake
call="TABLE;version;HEADER;version.hpp"

# prints TEXT OPTION...: configures the one build again.
prints() {
    quietly "$cmake" -S edited -B build "-DCMAKE_PREFIX_PATH=$work/prefix" "${@:2}"
    quietly "$cmake" --build build -j2
    same "$($(find build -type f -name print))" "$1"
}

for generator in "Unix Makefiles" Ninja "Ninja Multi-Config"; do
    echo "$generator: no header of an earlier call is found again"
    rm -rf build
    prints "table 1, program 1" -G "$generator" "-DCALL=$call;TYPE;int;TYPE_HEADER;v1/code.h"
    prints "table 2, program 2" "-DCALL=$call" -DFOLDER=v2
    quietly "$cmake" build
    quietly "$cmake" --build build
    if grep -E 'Building|Linking' log; then fail "the same call built the table again"; fi
done

with_conda "a wrapped add_library" || exit 0
echo "a wrapped add_library has the table scanned for modules only if its user asks"
conda_tools "$root"
cmake=$root/build/conda/tools/bin/cmake
rm -rf build
prints "table 2, program 2" -G Ninja --toolchain "$work/edited/wraps.cmake" "-DCALL=$call" -DFOLDER=v2 \
    -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_COMPILER_CLANG_SCAN_DEPS=false
quietly "$cmake" build -DCMAKE_CXX_SCAN_FOR_MODULES=ON
fails_with Scanning "$cmake" --build build
