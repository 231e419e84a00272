#!/usr/bin/env bash
# Builds and runs a user's project on each route of docs/embedding.md.
# Takes a build folder in which the command is built.
build=$(cd "$1" && pwd)
. "$(dirname "$0")/common.sh"

echo "the CPack archive, unpacked elsewhere"
quietly cpack --config "$build/CPackConfig.cmake" -B packing
tar -xf packing/nqueens-1.0.0.tar.gz
rm -r packing
mv nqueens-1.0.0 "moved here"
prefix="$work/moved here"
nqueens=$prefix/bin/nqueens
if grep -rIF -e "$root/include" -e "$root/cmake" "$prefix"; then fail "it names the source tree"; fi

source="$work/the source"
mkdir "$source"
cp -r "$root"/{CMakeLists.txt,cmake,include,examples,tests} "$source"
quietly git -C "$source" init -b main
quietly git -C "$source" add .
quietly git -C "$source" -c user.name=test -c user.email=test@example.invalid commit -m copy

no_tools=(-DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON -DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON)
for route in find_package add_subdirectory FetchContent; do
    echo $route
    from=$source
    [ $route != find_package ] || from=$prefix
    parent=(cmake -S parent -DROUTE=$route "-DFROM=$from" "${no_tools[@]}")

    quietly "${parent[@]}" -B $route
    quietly cmake --build $route -j2
    $route/core
    $route/everything
    same "$(cmake --build $route --target help | awk '$1 == "..." && $2 !~ /\./ { print $2 }' | xargs)" \
        "all clean depend edit_cache rebuild_cache test core everything"
    same "$(ctest --test-dir $route -N | tail -n 1)" "Total Tests: 0"
    same "$(grep '^CXX_[DF]' $route/CMakeFiles/everything.dir/flags.make | sed 's/-DBOOST_ALL_NO_LIB//' | xargs)" \
        "CXX_DEFINES = CXX_FLAGS = -std=gnu++20"
    quietly cmake --install $route --prefix installed
    [ ! -e installed ] || fail "the parent installs our files"

    parent+=(-B bare-$route -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON)
    fails_with Boost_not_found "${parent[@]}"
    quietly "${parent[@]}" -DCORE_ONLY=ON
    quietly cmake --build bare-$route
    bare-$route/core
done

echo "either option alone"
quietly cmake -S "$source" -B only-tests -DNQUEENS_BUILD_EXAMPLES=OFF "${no_tools[1]}"
quietly cmake -S "$source" -B only-examples -DNQUEENS_BUILD_TESTS=OFF "${no_tools[0]}"

echo "nqueens_add_table"
{ "$nqueens" 12 --format bin && "$nqueens" 8 --fundamental --format bin; } >wanted
tables=(cmake -S tables -B native "-DCMAKE_PREFIX_PATH=$prefix")
quietly "${tables[@]}" -DCMAKE_CXX_FLAGS=-flto -DCMAKE_C_FLAGS=-flto
quietly cmake --build native -j2
native/print | cmp - wanted
native/old_cxx
"$nqueens" 12 --format h --name q12 | cmp - native/nqueens_tables/q12/q12.h
"$nqueens" 3 --format h --name none | cmp - native/nqueens_tables/none/none.h

for size in "" 0 14 -1 8.5 abc; do
    fails_with 'SIZE must be from 1 to 13' "${tables[@]}" "-DANOTHER=bad;SIZE;$size"
done
for name in 9x a-b int class uint8_t; do
    fails_with 'must be an identifier' "${tables[@]}" "-DANOTHER=$name;SIZE;4"
done
fails_with "unknown argument 'PACKED'" "${tables[@]}" "-DANOTHER=bad;SIZE;4;PACKED"
fails_with 'exists already' "${tables[@]}" "-DANOTHER=q12;SIZE;4"
mkdir only-c
printf '%s\n' 'cmake_minimum_required(VERSION 3.20)' 'project(c C)' 'find_package(nqueens REQUIRED)' \
    'nqueens_add_table(q4 SIZE 4)' >only-c/CMakeLists.txt
fails_with 'add CXX' cmake -S only-c -B only-c/build "-DCMAKE_PREFIX_PATH=$prefix"
for name in solutions nqueens detail; do
    quietly "${tables[@]}" "-DANOTHER=$name;SIZE;4"
    quietly cmake --build native --target $name
done

echo "nqueens_add_table, cross-compiled"
quietly cmake -S tables -B cross "-DFROM=$source" --toolchain "$work/tables/cortex-m0.cmake"
quietly cmake --build cross -j2
same "$(data_of cross/libq12.a)" "rodata 170400"
cmp native/nqueens_tables/q12/q12.h cross/nqueens_tables/q12/q12.h

echo "pkg-config and Make"
mv "$prefix" unpacked  # neither copes with a space in a path
export PKG_CONFIG_PATH=$work/unpacked/share/pkgconfig PATH=$work/unpacked/bin:$PATH
same "$(pkg-config --modversion nqueens)" 1.0.0
g++ -std=c++20 $(pkg-config --cflags nqueens) parent/everything.cpp -o everything
./everything
quietly make -C make
make/print | cmp - <(nqueens 12 --format bin)
same "$(data_of make/q12.o) $(nm make/q12.o | cut -d' ' -f2-)" "rodata 170400 R q12"
if readelf -d make/print | grep libstdc++; then fail "linked with libstdc++"; fi

echo "the single header, pasted"
cat unpacked/share/nqueens/nqueens_core.hpp parent/core.cpp >pasted.cpp
for compiler in g++ clang++-19; do
    $compiler -std=c++20 "${strict[@]}" -DSINGLE_HEADER pasted.cpp -o pasted
    ./pasted
done

echo "firmware"
"${arm[@]}" -std=c++20 "${strict[@]}" -Iunpacked/include -c parent/core.cpp
cp -r "$root/examples/firmware" .
for level in -O0 -Os; do
    quietly make -B -C firmware NQUEENS_INCLUDE="$work/unpacked/include" CXXFLAGS="$level ${strict[*]}"
    : >serial
    timeout 60 qemu-system-arm -M microbit -display none -monitor none -nic none \
        -serial file:serial -kernel firmware/firmware.elf 2>/dev/null &
    while [ "$(wc -l <serial)" -lt 8 ] && kill -0 $!; do sleep 0.1; done
    kill $!
    wait $! || true
    same "$(tr -d '\r' <serial)" "$(nqueens 8 | tail -n 8)"
done

echo "n = 16 exported in 32 MB of address space"
same "$(ulimit -v 32000 && nqueens 16 --format bin | wc -c)" $((14772512 * 16))
