#!/usr/bin/env bash
# What a project sets on a table's target reaches the compile, on each generator and CMake.
. "$(dirname "$0")/common.sh"
cmakes=(cmake)
if with_conda "the oldest and the newest CMake"; then
    conda_oldest "$root"
    conda_tools "$root"
    cmakes=("$root"/build/conda/{oldest,tools}/bin/cmake)
fi

for cmake in "${cmakes[@]}"; do
    for each in "Unix Makefiles/ON" "Unix Makefiles/OFF" Ninja/OFF "Ninja Multi-Config/ON"; do
        echo "$("$cmake" --version | head -n 1), ${each%/*}, C ${each#*/}"
        rm -rf "the build" prefix
        quietly "$cmake" -S settings -B "the build" -G "${each%/*}" "-DWITH_C=${each#*/}" \
            "-DFROM=$root" -DCMAKE_BUILD_TYPE=Debug
        if grep -A 5 -E "Warning.* at " log; then fail "CMake warned"; fi
        quietly "$cmake" --build "the build" -j2
        "$(find "the build" -name reader -type f)" || fail "a wrong table"
        same "$(find "the build" -name linted -o -name 'left_out*.[ao]')" ""
        quietly "$cmake" --build "the build"
        if grep -E 'Building|Linking' log; then fail "a build with nothing to do did something"; fi

        quietly "$cmake" --install "the build" --config Debug --prefix "$work/prefix"
        same "$(cd prefix && echo lib/* include/*)" "lib/liball_set.a lib/libq4.a include/all_set.h include/q4.h"
        if grep -rE 'nqueens_object|LINK_INTERFACE_LANGUAGES.*CXX' prefix/share "the build/mine.cmake"; then
            fail "the export holds more than the table"
        fi
    done
done
