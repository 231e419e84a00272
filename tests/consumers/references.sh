#!/usr/bin/env bash
# A table holds what an ordinary library would hold under the same settings, on each generator and
# CMake. references/cases.cmake lists the settings.
. "$(dirname "$0")/common.sh"
cmakes=(cmake)
if with_conda "the oldest and the newest CMake"; then
    conda_oldest "$root"
    conda_tools "$root"
    cmakes=("$root"/build/conda/{oldest,tools}/bin/cmake)
fi

# passes CONFIGURATION CHANGING
passes() {
    quietly "$cmake" --build "the build" -j2 --config $1
    quietly "$(find "the build" -type f -name compare \( -path "*/$1/*" -o -path "the build/compare" \))"
    rm -rf prefix
    quietly "$cmake" --install "the build" --config $1 --prefix "$work/prefix"
    [ $with_c = ON ] || return 0
    gcc prefix/lib/libwhole.a -o whole
    same "$(./whole || echo $?)" 2$2
}

for cmake in "${cmakes[@]}"; do
    for each in "Unix Makefiles/ON" Ninja/OFF Ninja/ON "Ninja Multi-Config/ON"; do
        generator=${each%/*} with_c=${each#*/}
        [[ $with_c = ON || $cmake = "${cmakes[0]}" ]] || continue
        echo "$("$cmake" --version | head -n 1), $generator, C $with_c"
        rm -rf "the build"
        project=("$cmake" -S references -B "the build" -G "$generator" -DWITH_C=$with_c "-DFROM=$root")
        quietly "${project[@]}" -DCMAKE_BUILD_TYPE=Debug -DCHANGING=1 \
            --no-warn-unused-cli -DCMAKE_INTERMEDIATE_DIR_STRATEGY=$([ "$generator" = Ninja ] && echo SHORT || echo FULL)
        if grep -A 5 -E "Warning.* at " log; then fail "CMake warned"; fi
        passes Debug 1
        quietly "$cmake" --build "the build" --config Debug
        if grep -E 'Building|Linking' log; then fail "a build with nothing to do did something"; fi
        quietly "${project[@]}" -DCHANGING=2
        passes Debug 2
        [[ $generator != *Multi* ]] || passes Release 2

        same "$(find "the build" -name linted -o -name '*left_out*.[ao]')" ""
        same "$(cd prefix && echo lib/libq4.a* include/*)" "lib/libq4.a include/q4.h"
        if grep -rE 'nqueens_object|::objects|LINK_INTERFACE_LANGUAGES.*CXX' prefix/share "the build/mine.cmake"; then
            fail "the export holds more than the libraries"
        fi
    done
done
