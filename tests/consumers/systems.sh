#!/usr/bin/env bash
# What can be checked of Windows and macOS from Linux.
. "$(dirname "$0")/common.sh"
mkdir boost-only
ln -s /usr/include/boost boost-only # the folder above has Linux's own headers

echo "a checkout as Git for Windows makes it"
mkdir checkout
git -C "$root" -c core.autocrlf=true checkout-index --all "--prefix=$work/checkout/"
same "$(grep -rlI $'\r' checkout)" ""

echo "Windows: the examples, built by MinGW and run by Wine"
export WINEPREFIX=$work/wine WINEDEBUG=-all
quietly cmake -S "$root" -B windows -G Ninja --toolchain "$work/systems/windows.cmake" \
    "-DBoost_INCLUDE_DIR=$work/boost-only" -DCMAKE_BUILD_TYPE=Debug -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
same "$(grep -c 'the command needs a POSIX system' log)" 1
quietly cmake --build windows -j2 --target examples/all
mkdir wine
wineserver --persistent=10 # or each program would start one
quietly wineboot --init
quietly ctest --test-dir windows -j2 -R '^example[.]' --no-tests=error --output-on-failure
wineserver --kill --wait

echo "clang-cl: tables compile with no warning, and see their reader's flags"
quietly cmake -S clang-cl/table -B clang-cl/build -G Ninja --toolchain "$work/clang-cl/windows.cmake" "-DFROM=$root"
quietly cmake --build clang-cl/build
if grep -i warning log; then fail "clang-cl warned"; fi
same "$(llvm-nm-19 clang-cl/build/{q4,values}.lib | grep -cE ' R (q4|values)$')" 2

with_conda macOS || exit 0
echo "macOS: tables linked into C programs, and the command's use of the system compiled"
conda_env "$root/build/conda/zig" zig
export PATH=$PATH:$root/build/conda/zig/bin ZIG_{GLOBAL,LOCAL}_CACHE_DIR=$work/zig
quietly cmake -S everyday -B macos -G Ninja --toolchain "$work/systems/macos.cmake" "-DFROM=$root" \
    "-DBoost_INCLUDE_DIR=$work/boost-only"
quietly cmake --build macos -j2 --target in_c folded_in_c
for program in macos/{in_c,folded_in_c}; do
    same "$(llvm-nm-19 --defined-only $program | grep -cE ' _(q6|classes|corner|eighths|levels|notes|found)$')" 7
    same "$(llvm-otool-19 -L $program | grep -o '[^/]*[.]dylib')" libSystem.B.dylib
done
quietly zig c++ -target aarch64-macos -std=c++20 "${strict[@]}" -c "$root/examples/cli/output.cpp"
