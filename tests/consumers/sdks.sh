#!/usr/bin/env bash
# A table follows its program's configuration, in projects that are shaped like firmware SDKs.
. "$(dirname "$0")/common.sh"
install_headers "$work/prefix"
project() { timeout 30 cmake -S sdks/$1 -B build "-DCMAKE_PREFIX_PATH=$work/prefix" "${@:2}"; }

# holds VALUE PROJECT OPTION...
holds() {
    quietly project "${@:2}"
    quietly cmake --build build -j2
    same "$($(find build -type f -name firmware))" $1
}

for sdk in zephyr esp-idf; do
    for generator in Ninja "Unix Makefiles"; do
        echo "$sdk, with $generator"
        rm -rf build
        holds 1023 $sdk -G "$generator" -DTOP=1023
        holds 4095 $sdk -DTOP=4095
        quietly cmake --build build
        if grep -E 'Building|Linking' log; then fail "a build with nothing to do did something"; fi
    done
done

echo "the program's settings beat those that it shares with the table, and the table's own beat both"
rm -rf build
top=CONFIG_PWM_TOP
holds 3 plain -G Ninja -DCMAKE_C_FLAGS=-D$top=3 "-DOF_PROGRAM=-U$top;-D$top=6"
holds 6 plain "-DFOR=FOR;board::firmware"
holds 9 plain "-DOF_TABLE=-U$top;-D$top=9"
holds 6 plain "-DOF_TABLE=-U$top;-D$top=6" -DOF_PROGRAM=-D$top=6 -DCMAKE_C_FLAGS=
holds 12 plain -DOF_TABLE= -DOF_DIRECTORY=$top=12

echo "a forced header that only C can read stops the table"
echo 'static char* text(void* bytes) { return bytes; }' >only_c.h
quietly project plain "-DOF_PROGRAM=-include;$work/only_c.h"
fails_with 'only_c.h:1:.* error' cmake --build build --target duty

echo "refusals"
fails_with 'FOR needs a target after it' project plain -DFOR=FOR
fails_with 'FOR names no target .*: firmwear' project plain "-DFOR=FOR;firmwear"
for target in headers prebuilt flash duty; do
    fails_with "FOR names $target, which compiles nothing" project plain "-DFOR=FOR;$target"
done
fails_with 'FOR needs the flags of firmware, .* use Ninja' project plain "-DFOR=FOR;firmware" "-DPRETEND=Visual Studio 17 2022"
quietly project plain -DFOR=
fails_with 'Xcode cannot .* use Ninja' project plain -DPRETEND=Xcode
