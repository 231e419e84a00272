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
project gcc "-DCMAKE_CXX_FLAGS=-fsanitize=address --coverage"
builds gcc --target all caller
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
same "$(machine_of m0/program_with)" "Tag_CPU_arch: v6S-M Tag_CPU_arch_profile: Microcontroller"
same "$(boot m0/program_with)" "$answer"

echo "so does the example with a table of structs"
project inflate "${arm[@]}" "-DCMAKE_C_FLAGS=-mcpu=cortex-m0 -mthumb" "-DEXAMPLE=$root/examples/inflate"
builds inflate --target example_inflate
same "$(boot inflate/example/example_inflate) $(data_of inflate/example/libcodes.a)" "Queens rodata 2048"

echo "so does one whose CPU only the program's own target chooses"
project own-cpu "${arm[@]}" "-DPROGRAM_ONLY=-mcpu=cortex-m0;-mthumb"
builds own-cpu
same "$(machine_of own-cpu/program_with) $(boot own-cpu/program_with)" "$(machine_of m0/program_with) $answer"

echo "pure data suits any Arm program, and code suits it or stops the build"
floats="-mfloat-abi=hard -mfpu=fpv4-sp-d16"
# C's flags | the project's options | the program's options | whether the table's code suits
while IFS='|' read -r flags options program suits; do
    rm -rf split
    project split "${arm[@]}" -DCMAKE_C_COMPILER_FORCED=ON "-DCMAKE_C_FLAGS=$flags" \
        "-DOPTIONS=${options// /;}" "-DPROGRAM_ONLY=${program// /;}"
    builds split --target program_with program_without
    same "$(machine_of split/program_with)" "$(machine_of split/program_without)"
    if [ $suits = yes ]; then
        builds split --target caller
    else
        fails_with "name this file's target after FOR" cmake --build split --target caller
    fi
done <<END
||-mcpu=cortex-m0|no
||-mcpu=cortex-a7|yes
-mcpu=cortex-m4||$floats|no
-mcpu=cortex-m4||-mcpu=cortex-m0|no
-mcpu=cortex-m0||-mcpu=cortex-m33|yes
-mcpu=cortex-m4 $floats|||yes
-mcpu=cortex-m4 $floats||-mfloat-abi=softfp|no
-mcpu=cortex-m7 -mfloat-abi=hard -mfpu=fpv5-d16||-mfpu=fpv5-sp-d16|no
|-mthumb $floats|-mcpu=cortex-m4|no
END

echo "the code runs once the table is FOR its program"
project own-cpu "-DFOR_CALLER=FOR;caller"
builds own-cpu --target caller
same "$(boot own-cpu/caller)" 42
sh "$root/cmake/table-header.sh" calls own-cpu/libcalls.a call call.h | cmp - own-cpu/nqueens_tables/calls/calls.h

echo "code suits a program that has the same flags, also where Clang compiles it"
clang_arm() { # TRIPLE: the options that give Clang a target, and Arm's C++ library
    local library=(/usr/include/newlib/c++/*)
    options=(-DCMAKE_{C,CXX}_COMPILER_TARGET=$1 -DCMAKE_CXX_COMPILER=clang++-19
        "-DCMAKE_CXX_FLAGS=-nostdlibinc -isystem $library -isystem $library/arm-none-eabi -idirafter /usr/include/newlib")
}
clang_arm armv7em-none-eabi
project triple "${arm[@]}" "${options[@]}" -DCMAKE_C_COMPILER=clang-19 "-DOPTIONS=${floats// /;}" \
    "-DCMAKE_C_FLAGS=-idirafter /usr/include/newlib"
builds triple --target calls
builds triple --target caller.c.obj
clang_arm arm-none-eabi
for cpu in "m4 -mfpu=fpv4-sp-d16" "m7 -mfpu=fpv5-d16" "m33 -mfpu=fpv5-sp-d16"; do
    project two-makes "${arm[@]}" "${options[@]}" "-DCMAKE_C_FLAGS=-mcpu=cortex-$cpu -mfloat-abi=hard -fshort-enums"
    builds two-makes --target calls
    builds two-makes --target caller.c.obj
done

echo "a forced compiler, whose version CMake may not know either"
for version in "" "-DCMAKE_CXX_COMPILER_ID_RUN=ON -DCMAKE_CXX_COMPILER_ID=GNU"; do
    rm -rf forced
    project forced "${arm[@]}" -DCMAKE_{C,CXX}_COMPILER_FORCED=ON $version "-DCMAKE_C_FLAGS=-mcpu=cortex-m0"
    builds forced --target program_with with_core
    same "$(boot forced/program_with)" "$answer"
done

echo "C's flags for hardening, visibility and paths, but none that only suit its own compiler"
project mixed -DCMAKE_CXX_COMPILER=clang++-19 "-DCMAKE_CXX_FLAGS=-march=x86-64 -g3" -DCMAKE_C_VISIBILITY_PRESET=hidden \
    "-DCMAKE_C_FLAGS=-mindirect-branch=keep -march=nano -mgeneral-regs-only -fcf-protection -ffile-prefix-map=$work=."
builds mixed
same "$(mixed/program_with)" "$answer"
readelf -n mixed/libq6.a | grep 'IBT, SHSTK' >/dev/null || fail "the table is not marked"
if grep -aF "$work" mixed/libwidths.a; then fail "it names a folder"; fi
if nm -D mixed/libshared_with.so | grep -E ' (q6|widths)$'; then fail "exported"; fi
