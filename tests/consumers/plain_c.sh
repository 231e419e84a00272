#!/usr/bin/env bash
# A table in a project that sets only C flags: the link line, the machine, and firmware that boots.
. "$(dirname "$0")/common.sh"
install_headers "$work/prefix"
answer="4 2 0 5 3 1 done"

project() { quietly cmake -S plain_c "-DCMAKE_PREFIX_PATH=$work/prefix" -B "$@"; }
builds() { quietly cmake --build "$@" -j2; }

# links_alike BUILD KIND...: but for the tables' archives, the link lines are the same.
links_alike() {
    local kind
    for kind in "${@:2}"; do
        grep -q 'libq6[.]a .*libwidths[.]a' "$1/CMakeFiles/${kind}_with.dir/link.txt"
        same "$(sed -E 's/[^ ]*lib(q6|widths)[.]a//g' "$1/CMakeFiles/${kind}_with.dir/link.txt" | xargs)" \
            "$(sed 's/_without/_with/g' "$1/CMakeFiles/${kind}_without.dir/link.txt" | xargs)"
    done
}

echo "with Clang, a C program and a shared library need only the C library"
clang=(-DCMAKE_C_COMPILER=clang-19 -DCMAKE_C_FLAGS=-Wall)
project clang "${clang[@]}" -DCMAKE_CXX_COMPILER=clang++-19 "-DCMAKE_CXX_FLAGS=-fsanitize=address --coverage"
builds clang
quietly cmake --install clang --prefix "$work/mine"
quietly cmake -S plain_c/user -B user "${clang[@]}" "-DMINE=$work/mine"
builds user
for build in clang user; do
    links_alike $build program shared
    same "$($build/program_with)" "$answer"
    same "$(readelf -d $build/{program_with,libshared_with.so} | awk '/NEEDED/ { print $NF }' | xargs)" \
        "[libc.so.6] [libc.so.6]"
done

echo "-static and -m32, also when they are added to a finished build"
project gcc -DCMAKE_CXX_FLAGS=-fsanitize=address
builds gcc
project gcc "-DCMAKE_C_FLAGS=-static -m32"
builds gcc --target program_with
links_alike gcc program
same "$(gcc/program_with) $(data_of gcc/libwidths.a)" "$answer rodata 8"
if readelf -d gcc/program_with | grep NEEDED; then fail "not static"; fi

echo "-m32 in the compiler's name, and in one configuration"
CC="gcc -m32" project named
builds named --target program_with
same "$(named/program_with)" "$answer"
project several -G "Ninja Multi-Config" -DCMAKE_C_FLAGS_RELEASE=-m32
for each in "Debug 16" "Release 8"; do
    builds several --config ${each% *} --target program_with
    same "$(several/${each% *}/program_with) $(data_of several/${each% *}/libwidths.a)" "$answer rodata ${each#* }"
done

arm=(--toolchain "$work/plain_c/arm.cmake")
machine_of() { readelf -A "$1" | grep -E 'Tag_(CPU_arch|ABI_VFP_args)' | xargs; }

echo "a Cortex-M0 boots, and reads its tables"
project m0 "${arm[@]}" "-DCMAKE_C_FLAGS=-mcpu=cortex-m0 -mthumb"
builds m0
links_alike m0 program
for file in libq6.a libwidths.a program_with; do
    same "$(machine_of m0/$file)" "Tag_CPU_arch: v6S-M Tag_CPU_arch_profile: Microcontroller"
done
same "$(boot m0/program_with)" "$answer"

echo "so does the example with a table of structs"
project inflate "${arm[@]}" "-DCMAKE_C_FLAGS=-mcpu=cortex-m0 -mthumb" "-DEXAMPLE=$root/examples/inflate"
builds inflate --target example_inflate
same "$(boot inflate/example/example_inflate) $(data_of inflate/example/libcodes.a)" "Queens rodata 2048"

echo "so does one whose CPU only the program's own target chooses"
project own-cpu "${arm[@]}" "-DPROGRAM_ONLY=-mcpu=cortex-m0;-mthumb"
builds own-cpu
same "$(machine_of own-cpu/program_with) $(boot own-cpu/program_with)" "$(machine_of m0/program_with) $answer"

echo "hard float, chosen in each place that C takes flags from"
hard="-mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16"
echo "$hard" >hard.rsp
for place in "CMAKE_C_FLAGS=$hard" "CMAKE_C_FLAGS=@$work/hard.rsp" "OPTIONS=\$<\$<COMPILE_LANGUAGE:C>:SHELL:$hard>"; do
    rm -rf m4
    project m4 "${arm[@]}" "-D$place" "-DCMAKE_EXE_LINKER_FLAGS=$hard"
    builds m4
    for file in libq6.a libwidths.a; do same "$(machine_of m4/$file)" "$(machine_of m4/program_without)"; done
done

echo "a C++ compiler for another machine gets one message"
project host "${arm[@]}" "-DCMAKE_C_FLAGS=-mcpu=cortex-m0 -mthumb" -DCMAKE_CXX_COMPILER=g++
for table in q6 widths; do
    fails_with "'-mcpu=cortex-m0 -mthumb'.*CMAKE_CXX_FLAGS" cmake --build host --target $table
    same "$(grep -c 'CMake Error' log) $(grep -c Building log)" "1 0"
done

echo "unless its own flags name a machine"
project mixed -DCMAKE_C_FLAGS=-mindirect-branch=thunk -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS=-m64
builds mixed --target program_with
same "$(mixed/program_with)" "$answer"
