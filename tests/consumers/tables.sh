#!/usr/bin/env bash
# Hands tables to C in each way of docs/c-tables.md. Takes a build folder with the command built.
build=$(cd "$1" && pwd)
. "$(dirname "$0")/common.sh"

prefix="$work/the prefix"
quietly cmake --install "$build" --prefix "$prefix"
nqueens=$prefix/bin/nqueens
mv tables "the tables"
installed=(cmake -S "the tables" "-DCMAKE_PREFIX_PATH=$prefix")
subproject=(cmake -S "the tables" "-DFROM=$root")

# follows_edits BUILD PROGRAM: one build brings the count, type and bytes up to date.
follows_edits() {
    local header="the tables/own/parts/edited.hpp" build=(cmake --build "$1" -j2 --target own_tables)
    quietly "${build[@]}"
    same "$("$2")" "7 300 "
    sed -i 's/uint16_t, 2> edited{7, 300}/int32_t, 3> edited{-1, 70000, 5}/' "$header"
    quietly "${build[@]}"
    same "$("$2")" "-1 70000 5 "
    sed -i 's/int32_t, 3> edited{-1, 70000, 5}/uint16_t, 2> edited{7, 300}/' "$header"
    quietly "${build[@]}"
    same "$("$2")" "7 300 "
    quietly "${build[@]}"
    if grep -E 'Building|Linking' log; then fail "a build with nothing to do did something"; fi
}

echo "SIZE, installed, with Make, GCC and link-time optimisation"
native=("${installed[@]}" -B native)
quietly "${native[@]}" -DCMAKE_CXX_FLAGS=-flto -DCMAKE_C_FLAGS=-flto
quietly cmake --build native -j2 --target print old_cxx
"$nqueens" 12 --format h --name q12 | cmp - native/nqueens_tables/q12/q12.h
"$nqueens" 8 --fundamental --format h --name classes | cmp - native/nqueens_tables/classes/classes.h
"$nqueens" 3 --format h --name none 2>/dev/null | cmp - native/nqueens_tables/none/none.h
native/print | cmp - <("$nqueens" 12 --format bin && "$nqueens" 8 --fundamental --format bin)
native/old_cxx

echo "TABLE, likewise"
follows_edits native native/own_tables
same "$(data_of native/own/libedited.a)" "rodata 4"
same "$(nm -g native/own/libcorner.a | awk 'NF > 1 { print $2, $3 }')" "R corner"
for header in "the tables"/released/*.h; do cmp "$header" "$(find native -name "${header##*/}")"; done

echo "TABLE, as a subproject, with Ninja and Clang"
quietly "${subproject[@]}" -B "with ninja" -G "Ninja Multi-Config" \
    -DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19
follows_edits "with ninja" "with ninja/Debug/own_tables"
same "$(data_of "with ninja/own/Debug/libedited.a")" "rodata 4"

echo "a compiler whose mangled names we do not read"
quietly "${subproject[@]}" -B unmangled -DCMAKE_CXX_FLAGS=-U__GXX_ABI_VERSION
quietly cmake --build unmangled --target int16s
nm unmangled/own/libint16s.a | grep -E ' [uVR] .*nqueens_shape' >/dev/null
objcopy --strip-all unmangled/own/libint16s.a text-only.a
quietly cmake -DOBJECT=text-only.a -DARGUMENTS=native/own/nqueens_tables/int16s/arguments.cmake \
    "-DHEADER=$work/int16s.h" -P "$root/cmake/build-steps/finish.cmake"
cmp int16s.h native/own/nqueens_tables/int16s/int16s.h
sh "$root/cmake/table-header.sh" int16s unmangled/own/libint16s.a | cmp - int16s.h

echo "the script for Make and Meson writes the same headers, also under BusyBox"
mkdir busybox
busybox --install -s busybox
script=(sh "$prefix/share/cmake/nqueens/table-header.sh")
for name in corner no_rows no_values square uint64s halves cube; do
    "${script[@]}" $name native/own/lib$name.a | cmp - native/own/nqueens_tables/$name/$name.h
    PATH=$work/busybox "${script[@]}" $name native/own/lib$name.a | cmp - native/own/nqueens_tables/$name/$name.h
done
fails_with 'not named cubes' "${script[@]}" cubes native/own/libcube.a
fails_with 'has no table' "${script[@]}" q12 native/libq12.a
fails_with 'no C identifier' "${script[@]}" a/b native/own/libcube.a

echo "refusals"
refuses() { fails_with "$1" "${native[@]}" "-DANOTHER=$2"; }
for size in "" 0 14 -1 8.5 abc; do refuses 'SIZE must be from 1 to 13' "bad;SIZE;$size"; done
refuses "unknown argument 'PACKED'" "bad;SIZE;4;PACKED"
refuses 'exists already' "q12;SIZE;4"
refuses 'in quotes' "bad;TABLE;solutions<4,;toroidal>"
refuses 'needs an expression' "bad;TABLE"
refuses 'and HEADER a file' "bad;TABLE;edited;HEADER"
refuses 'neither SIZE nor' "bad;TABLE;solutions<4>;SIZE;4"
refuses 'neither SIZE nor' "bad;TABLE;solutions<4>;FUNDAMENTAL"
refuses 'HEADER goes with TABLE' "bad;SIZE;4;HEADER;own/own.hpp"
refuses 'names no file: .*the tables/own.hpp' "bad;TABLE;edited;HEADER;own.hpp"
mkdir only-c
printf '%s\n' 'cmake_minimum_required(VERSION 3.20)' 'project(c C)' 'find_package(nqueens REQUIRED)' \
    'nqueens_add_table(q4 SIZE 4)' >only-c/CMakeLists.txt
fails_with 'add CXX' cmake -S only-c -B only-c/build "-DCMAKE_PREFIX_PATH=$prefix"

for wrong in 'solution_count<4>' 'boards<4>' 'std::array<long double, 1>{}' 'std::array<bool, 1>{}' \
    'std::array<std::array<int, 0>, 2>{}' 'std::array<std::array<decltype(solutions<4>), 1>, 1>{}'; do
    quietly "${native[@]}" "-DANOTHER=bad;TABLE;$wrong"
    fails_with 'TABLE must be a std::array of integers' cmake --build native --target bad
    same "$(grep -c 'error:' log)" 1
done

echo "names that mean something to CMake or to our own C++"
quietly "${native[@]}" -UANOTHER "-DNAMES=solutions;nqueens;detail;source;name;size;TYPE;OFF;nqueens_table"
quietly cmake --build native -j2 --target named

echo "cross-compiled for Arm, in a section of its own"
section='__attribute__((section(".tables")))'
in_section() { size -A "$@" | awk '$1 == ".tables" { print $2 }'; }
mkdir placed
cat >placed/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.20)
project(placed C CXX)
find_package(nqueens REQUIRED)
nqueens_add_table(q10 SIZE 10)
target_compile_definitions(q10 PUBLIC [[Q10_ATTRIBUTES=$section]])
nqueens_add_table(longs TABLE "std::array<long, 3>{}")
add_subdirectory("$root/examples/cents" cents EXCLUDE_FROM_ALL)
add_executable(placed "../the tables/placed.c")
target_link_libraries(placed PRIVATE q10 -nostdlib -Wl,-e,main)
END
quietly cmake -S placed -B cross -G Ninja "-DCMAKE_PREFIX_PATH=$prefix" \
    "-DCMAKE_TOOLCHAIN_FILE=$work/the tables/cortex-m0.cmake"
quietly cmake --build cross
same "$(in_section cross/placed) $(data_of cross/libq10.a)" "7240 "
same "$(data_of cross/liblongs.a)" "rodata 12"
grep -F 'const int32_t longs[LONGS_COUNT] LONGS_ATTRIBUTES;' cross/nqueens_tables/longs/longs.h >/dev/null

echo "the example's doubles are the same on Arm as here"
quietly cmake --build cross --target cents/CMakeFiles/example_cents.dir/main.c.obj
arm-none-eabi-objcopy -O binary -j .rodata cross/cents/nqueens_tables/cents/*.cpp.obj arm.bin
objcopy -O binary -j .rodata "$build"/examples/cents/nqueens_tables/cents/*.cpp.o here.bin
same "$(wc -c <arm.bin)" 9600
cmp arm.bin here.bin

echo "exported, in a section on Arm and in the flash of an ATmega328P"
"$nqueens" 10 --format c --name q10 -o q10.c
"$nqueens" 10 --format h --name q10 -o q10.h
exported=(-std=c99 -Wall -Wextra -pedantic-errors -Werror -Os -I. "the tables/placed.c" q10.c -o placed.elf)
quietly arm-none-eabi-gcc -mcpu=cortex-m0 -nostdlib -Wl,-e,main "-DQ10_ATTRIBUTES=$section" "${exported[@]}"
same "$(in_section placed.elf)" 7240
fails_with 'region .data' avr-gcc -mmcu=atmega328p "${exported[@]}"
quietly avr-gcc -mmcu=atmega328p '-DQ10_ATTRIBUTES=__attribute__((progmem))' "${exported[@]}"
same "$(avr-size -A placed.elf | awk '$1 == ".data" { print $2 }')" 0
