#!/usr/bin/env bash
# Takes the Makefile and the meson.build out of docs/embedding.md, and uses them as they are printed.
. "$(dirname "$0")/common.sh"
install_headers "$work/the prefix"
export PKG_CONFIG_PATH="$work/the prefix/share/pkgconfig"

mkdir pasted
cd pasted
cp "$root"/examples/cents/{cents.hpp,main.c} .
sed -i 's/0[.]6931471805599453/LOG_2/; /^static_assert/d; /^#pragma once/a #include "log.h"' cents.hpp
block docs/embedding.md make >Makefile
(echo "project('app', 'c', 'cpp')" && block docs/embedding.md meson) >meson.build

# follows_edits PROGRAM COMMAND...: a file that the header includes changes the table.
follows_edits() {
    for each in "0.0 440.000" "0.6931471805599453 659.255"; do
        echo "#define LOG_2 ${each% *}" >log.h
        quietly "${@:2}"
        same "$($1)" "A fifth above 440 Hz is ${each#* } Hz"
    done
    if readelf -d $1 | grep libstdc++; then fail "linked with libstdc++"; fi
}

for compilers in "gcc g++" "clang-19 clang++-19"; do
    export CC=${compilers% *} CXX=${compilers#* }
    echo "Make, with $CC"
    rm -rf app cents.[dho] debug
    follows_edits ./app make "CFLAGS=-std=c99 -g -O0 -flto -m32 -Wstrict-prototypes -Werror" CXXFLAGS=-fsanitize=address
    same "$(grep -c "^$CC .* cents.o .*-o app$" "$work/log") $(data_of cents.o)" "1 rodata 9600"
    make -q

    echo "Meson, with $CC"
    CXXFLAGS=-flto quietly meson setup debug -Db_lto=true -Db_sanitize=undefined -Db_lundef=false
    follows_edits debug/app ninja -v -C debug
    same "$(grep -c "] $CC  *-o app " "$work/log") $(data_of debug/libcents.a.p/*.o)" "1 rodata 9600"
done

echo "both see what C sees, however it is spelt, and none of the flags that only C takes"
mkdir "my board"
echo '#define FORCED 16' >"my board/config.h"
cat >>log.h <<'END'
static_assert(A + B + C + D + FORCED == 31 && SEP == 9 && sizeof TEXT == sizeof "a, b" && char(-1) > 0);
#ifdef SPOIL
#error
#endif
END
flags=$(cat <<END
-Wp,-DA=1 -D B=2 -DC=9 -UC -DC=4 -Xpreprocessor -DD=8 -I'$PWD/my board' -include config.h -DSPOIL -U SPOIL \
"-DSEP='\t'" '-DTEXT="a, b"' -funsigned-char -fexcess-precision=standard -fgnu89-inline -Wno-error
END
)
for compilers in "gcc g++" "clang-19 clang++-19"; do
    export CC=${compilers% *} CXX=${compilers#* }
    rm -rf cents.[dho] debug
    quietly make "CFLAGS=$flags" "CXXFLAGS=-DB=9 -Werror"
    CFLAGS=$flags CXXFLAGS="-DB=9 -Werror" quietly meson setup debug
    quietly ninja -C debug
    same "$(./app) $(debug/app)" "$(printf 'A fifth above 440 Hz is 659.255 Hz%s' ' ' '')"
done

echo "a flag that would round the constants is refused"
rm cents.o
fails_with 'with -fno-single-precision-constant' make CC=gcc CXX=g++ "CFLAGS=$flags" CXXFLAGS=-fsingle-precision-constant

echo "an object for link-time optimisation is refused as one"
g++ -std=c++20 -flto -c "-I$root/include" "$root/cmake/table.cpp" -DNQUEENS_TABLE_NAME=q4 '-DNQUEENS_TABLE_EXPRESSION=solutions<4>'
fails_with 'with -fno-lto' sh "$root/cmake/table-header.sh" q4 table.o
