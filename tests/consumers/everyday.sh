#!/usr/bin/env bash
# What the manual shows links, runs and is right in the builds that people use each day. Any two of
# a compiler, a configuration, a generator and a route occur together at least once.
. "$(dirname "$0")/common.sh"
compilers=("gcc-11 g++-11" "gcc-12 g++-12" "clang-14 clang++-14" "clang-19 clang++-19" "clang-22 clang++-22")
configurations=(Debug Release RelWithDebInfo MinSizeRel)
generators=("Unix Makefiles" Ninja "Ninja Multi-Config")
routes=(find_package add_subdirectory)
install_headers "$work/prefix"

# works CONFIGURATION GENERATOR ROUTE
works() {
    local programs=build
    [[ $2 != *Multi* ]] || programs=build/$1
    rm -rf build mine
    quietly cmake -S everyday -B build -G "$2" -Werror=dev --no-warn-unused-cli \
        -DCMAKE_{BUILD_TYPE,CONFIGURATION_TYPES}=$1 -DROUTE=$3 "-DFROM=$root" "-DCMAKE_PREFIX_PATH=$work/prefix"
    quietly cmake --build build --config $1 -j2
    for program in in_cxx in_c folded_in_c; do quietly $programs/$program; done
    if grep -aE 'nqueens6detail6holder' $programs/{in_cxx,in_c}; then fail "a program names the slices"; fi

    # The installed archives and headers are all that a C compiler needs.
    quietly cmake --install build --config $1 --prefix "$work/mine"
    quietly $CC -Imine/include everyday/{main,check}.c mine/lib/lib{q6,classes,corner,eighths,levels,notes,found}.a -o mine/in_c
    quietly $CC everyday/main.c mine/lib/libfolded.a -o mine/folded_in_c
    for program in in_c folded_in_c; do quietly mine/$program; done
}

failed=0
for compiler in "${!compilers[@]}"; do
    export CC=${compilers[compiler]% *} CXX=${compilers[compiler]#* }
    for configuration in "${!configurations[@]}"; do
        # Each row moves on to the next generator and route, which is enough to meet every pair.
        turn=$((compiler + configuration))
        row=("${configurations[configuration]}" "${generators[turn % 3]}" "${routes[turn % 2]}")
        echo "$CXX, ${row[0]}, ${row[1]}, ${row[2]}"
        (works "${row[@]}") || failed=$((failed + 1))
    done
done
[ $failed = 0 ] || fail "$failed builds"
