#!/usr/bin/env bash
# Compiles the core for the toolchains that embedders use. None of it needs a board or a GPU.
. "$(dirname "$0")/common.sh"
flags=(-std=c++20 "-I$root/include")
table=("$root/cmake/table.cpp" -DNQUEENS_TABLE_NAME=q8 -DNQUEENS_TABLE_SIZE=8)

compiles() { quietly "$@" "${flags[@]}" "${strict[@]}" -c toolchains/core.cpp "${table[@]}"; }

echo "MinGW, and 32 bits"
compiles x86_64-w64-mingw32-g++-posix
compiles g++-12 -m32

echo "Clang's bytecode interpreter"
compiles clang++-22 -fexperimental-new-constant-interpreter
quietly clang++-22 -fexperimental-new-constant-interpreter "${flags[@]}" -fsyntax-only \
    "$root/tests/limits/sizes.cpp"

# Debian has no C++ library for these two, so they borrow Arm's, which adapts to the target's types.
# AVR's own lacks <exception> and SIZE_MAX, so the copy is made to lack them too.
echo "an int of 16 bits, and WebAssembly"
newlib=/usr/include/newlib
cp -r $newlib/c++/* library
small=(-ffreestanding -fno-exceptions -fno-rtti -nostdlibinc -isystem library
    -isystem library/arm-none-eabi -idirafter $newlib)
compiles clang++-19 --target=msp430 "${small[@]}"
quietly clang++-19 --target=wasm32 -D__IEEE_LITTLE_ENDIAN "${small[@]}" "${flags[@]}" -S -emit-llvm "${table[@]}"
grep -q '^@q8 = .*align 16$' table.ll || fail "WebAssembly's C assumes an alignment of 16"

mv library/exception library/bits/exception_header.h
grep -rlZ '<exception>' library | xargs -0 sed -i 's|<exception>|<bits/exception_header.h>|'
printf '%s\n' '#include_next <stdint.h>' '#undef SIZE_MAX' >library/stdint.h
# At -O0, Clang's AVR back end runs out of registers.
compiles clang++-19 --target=avr -mmcu=atmega2560 -Os "${small[@]}"
same "$(avr-size -A table.o | awk '$1 == ".rodata" { print $2 }')" 736

echo "libc++ 14, the oldest that compiles the core"
if with_conda "libc++ 14"; then
    conda_env "$root/build/conda/libcxx-14" libcxx=14
    compiles clang++-14 -nostdinc++ -isystem "$root/build/conda/libcxx-14/include/c++/v1"
fi

echo "libc++ 18, which has <format> but not its macro"
if with_conda "libc++ 18"; then
    libcxx=$root/build/conda/libcxx-18
    conda_env "$libcxx" libcxx-devel=18
    for standard in c++20 c++23; do
        quietly clang++-19 "${flags[@]}" -std=$standard "${strict[@]}" toolchains/format.cpp -o format \
            -nostdinc++ -isystem "$libcxx/include/c++/v1" \
            -nostdlib++ "-L$libcxx/lib" "-Wl,-rpath,$libcxx/lib" -lc++ -lc++abi
        ./format || fail "wrong text in $standard"
    done
fi

echo "nvcc 13"
PATH=$PATH:/usr/local/cuda/bin
if [[ $(nvcc --version 2>&1) != *'release 13.'* ]]; then
    with_conda nvcc || exit 0
    conda_env "$root/build/conda/nvcc-13" cuda-nvcc-impl=13.0
    PATH=$root/build/conda/nvcc-13/bin:$PATH
fi
quietly nvcc -ccbin g++-12 -Werror all-warnings "${flags[@]}" -x cu -c toolchains/core.cpp "${table[@]}"
