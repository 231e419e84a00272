#!/usr/bin/env bash
# Takes one list of tables and names through CMake, Make and Meson, which must agree.
# Takes a build folder in which the command is built.
nqueens=$(cd "$1" && pwd)/examples/cli/nqueens
. "$(dirname "$0")/common.sh"
install_headers "$work/prefix"
export PKG_CONFIG_PATH=$work/prefix/share/pkgconfig
source=$(pkg-config --variable=table_source nqueens)
script=$(pkg-config --variable=table_header nqueens)
cd same_tables
log=$work/log

cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(same C CXX)
find_package(nqueens REQUIRED)
add_compile_options(-Wall -Wextra -Werror)
if(DEFINED ANOTHER)
  nqueens_add_table(${ANOTHER})
  return()
endif()
add_executable(check check.c)
install(EXPORT mine DESTINATION share)
END
echo "project('same', 'c', 'cpp', default_options: ['cpp_std=c++20'])
nqueens = dependency('nqueens')" >meson.build
: >Makefile
names=() checks=

while IFS='|' read -r name expression header type type_header check; do
    names+=("$name")
    echo "#include \"$name.h\"" >>check.c
    checks+="if (!($check)) return puts(\"$name\"), 1;"$'\n'

    echo "nqueens_add_table($name TABLE [[$expression]] ${header:+HEADER $header}
          ${type:+TYPE [[$type]]} ${type_header:+TYPE_HEADER $type_header})
          target_link_libraries(check PRIVATE $name)
          install(TARGETS $name EXPORT mine PUBLIC_HEADER)" >>CMakeLists.txt

    defines=("-DNQUEENS_TABLE_NAME=$name" "-DNQUEENS_TABLE_EXPRESSION=$expression"
        ${header:+"-DNQUEENS_TABLE_HEADER=\"$header\""} ${type:+"-DNQUEENS_TABLE_TYPE=$type"}
        ${type_header:+"-DNQUEENS_TABLE_TYPE_HEADER=\"$type_header\""})
    words=(${type:+"$type"} ${type_header:+"${type_header##*/}"})
    quoted() { for word in "${@:2}"; do printf "%s'%s'" "$1" "$word"; done; }

    printf '%s\n' "all: make/$name.h" "make/$name.h:" \
        $'\t'"clang++-19 -std=c++20 -Wall -Wextra -Werror -c -I. $(pkg-config --cflags nqueens) $source -o make/$name.o $(quoted ' ' "${defines[@]}")" \
        $'\t'"sh $script $name make/$name.o $(quoted ' ' "${words[@]}") >\$@" >>Makefile

    echo "table = static_library('$name', '$source', dependencies: nqueens, cpp_args: ['-Werror' $(quoted , "${defines[@]}")])
custom_target(input: table.extract_all_objects(recursive: false), output: '$name.h', capture: true,
              build_by_default: true, command: ['sh', '$script', '$name', '@INPUT@' $(quoted , "${words[@]}")])" >>meson.build
done < <(grep -v '^#' list.txt)
printf '#include <stdio.h>\nint main(void) {\n%sreturn 0;\n}\n' "$checks" >>check.c

echo "${#names[@]} tables by CMake with GCC, by Make with Clang, and by Meson at -O0"
project() { cmake -S . "-DCMAKE_PREFIX_PATH=$work/prefix" -B "$@"; }
quietly project cmake -G Ninja
quietly cmake --build cmake -j2
mkdir make
quietly make -j2
quietly meson setup meson
quietly meson compile -C meson -j2
for name in "${names[@]}"; do
    cmp cmake/nqueens_tables/$name/$name.h make/$name.h
    cmp make/$name.h meson/$name.h
done
c99=(-std=c99 -pedantic-errors -Wall -Wextra -Werror -Idsp)
gcc "${c99[@]}" -Imake check.c make/*.o -o make/check
clang-19 "${c99[@]}" -Imeson check.c meson/*.a -o meson/check
g++ -x c++ -std=c++11 -pedantic-errors -Wall -Wextra -Werror -Idsp -Imake check.c -x none make/*.o -o make/check11
for program in {cmake,make,meson}/check make/check11; do quietly $program; done

echo "installed with TYPE_HEADER, which is all that a program gains of its folder"
quietly cmake --install cmake --prefix mine
gcc -Imine/include check.c mine/lib/*.a -o mine/check && quietly mine/check
if grep -E 'INCLUDES = .*(dsp|same_tables( |$))' cmake/build.ninja; then fail "a folder leaks"; fi

echo "a type that C lays out otherwise"
for compiler in "gcc -std=c99" "clang-19 -std=c99" "g++ -x c++ -std=c++11"; do
    reads() { $compiler -Idsp -fsyntax-only "$@"; }
    fails_with 'hues_type_has_another_size_in_C' reads -fshort-enums make/hues.h
    fails_with 'pads_type_has_another_size_in_C' reads -fpack-struct make/pads.h
    fails_with 'shades_enums_have_another_size_in_C' reads -fshort-enums make/shades.h
    fails_with 'samples_type_is_an_integer_in_only_one' reads -DFIXED_POINT make/samples.h
    reads -fshort-enums make/{samples,truths}.h
    reads -include uchar.h -pedantic-errors make/{units,points}.h
done

gcc -std=c99 -pedantic-errors -ffreestanding -nostdinc -isystem "$(gcc -print-file-name=include)" \
    -fsyntax-only make/{units,points}.h

echo "names get one verdict"
verdict() {
    if ! "$@" >"$log" 2>&1; then
        grep -qE 'reserved|identifier' "$log" && echo refused || cat "$log"
    elif tr -s ' \n' ' ' <"$log" | grep -qE 'compilers use|hides'; then echo warned; else echo taken; fi
}
for each in "time refused" "class refused" "logf refused" "9x refused" "a-b refused" "index warned" "y1 warned" \
    "limits warned" "total taken"; do
    read -r name wanted <<<"$each"
    objcopy --redefine-sym "squares=$name" make/squares.o renamed.o
    same "$(verdict project another "-DANOTHER=$name;TABLE;solutions<4>")
$(verdict sh "$script" "$name" renamed.o)
$(verdict "$nqueens" 4 --format h --name "$name")" "$wanted"$'\n'"$wanted"$'\n'"$wanted"
done

echo "refusals"
refuses() { fails_with "$1" project another "-DANOTHER=$2"; }
refuses 'TYPE_HEADER needs TYPE' "bad;TABLE;x;TYPE_HEADER;dsp/types.h"
refuses 'TYPE goes with TABLE' "bad;SIZE;4;TYPE;uint8_t"
refuses 'TYPE_HEADER goes with TABLE' "bad;SIZE;4;TYPE_HEADER;dsp/types.h"
refuses 'TYPE_HEADER names no file: .*/types.h' "bad;TABLE;x;TYPE;step;TYPE_HEADER;types.h"
refuses 'TYPE needs a type' "bad;TABLE;x;TYPE"
refuses 'TYPE_HEADER a file' "bad;TABLE;x;TYPE;step;TYPE_HEADER"
refuses 'the type in quotes' "bad;TABLE;x;TYPE;struct;twiddle"
refuses 'with typedef' "bad;TABLE;x;TYPE;void (*)(void)"
refuses 'would hide TYPE_HEADER' "types;TABLE;x;TYPE;step;TYPE_HEADER;dsp/types.h"
fails_with 'with typedef' sh "$script" huff make/huff.o 'void (*)(void)'
fails_with 'would include itself' sh "$script" huff make/huff.o step huff.h
fails_with 'give that type' sh "$script" huff make/huff.o
fails_with 'with NQUEENS_TABLE_TYPE' sh "$script" squares make/squares.o int
fails_with 'goes with NQUEENS_TABLE_EXPRESSION' g++ -std=c++20 -fsyntax-only "$source" \
    -DNQUEENS_TABLE_NAME=q -DNQUEENS_TABLE_SIZE=4 -DNQUEENS_TABLE_TYPE=char

for compiler in g++ clang++-19; do
    for wrong in 'tabulate<square, 16>;HEADER;own.hpp' 'tabulate<16, product>;HEADER;own.hpp' 'tabulate<16, steps>'; do
        quietly project $compiler -DCMAKE_CXX_COMPILER=$compiler "-DANOTHER=bad;TABLE;$wrong"
        fails_with 'expression.inc:1:' cmake --build $compiler
        same "$(grep -m 1 'error:' "$log" | grep -c 'expression.inc:1:')" 1
        # GCC prints a second error, which it needs where a lambda calls what is not constexpr.
        same "$(grep -c 'error:' "$log")" "$([ $compiler = g++ ] && echo 2 || echo 1)"
    done
    quietly project $compiler "-DANOTHER=bad;TABLE;tabulate<16, forgotten>;HEADER;own.hpp"
    fails_with 'forgotten' cmake --build $compiler
    line=$(grep -n forgotten own.hpp | cut -d: -f1)
    awk '/error:/ { ++errors } errors == 1' "$log" | grep "own.hpp:$line:" >/dev/null || fail "$(cat "$log")"
    [ "$(wc -l <"$log")" -lt 50 ] || fail "$(cat "$log")"
    quietly project $compiler "-DANOTHER=bad;TABLE;solutions<4>;HEADER;queens.hpp"
    fails_with 'expression.inc:1:' cmake --build $compiler
    quietly project $compiler "-DANOTHER=bad;TABLE;std::array<unsigned char, 2>{1, 300}"
    fails_with 'narrow' cmake --build $compiler

    one_error() {
        fails_with "$1" $compiler -std=c++20 -fsyntax-only -I. $(pkg-config --cflags nqueens) "$source" \
            -DNQUEENS_TABLE_NAME=bad '-DNQUEENS_TABLE_HEADER="own.hpp"' "-DNQUEENS_TABLE_EXPRESSION=$2" "${@:3}"
        same "$(grep -c 'error:' "$log")" 1
    }
    one_error "int[,;] (Type = )?unsigned char.*element is not its TYPE" 'tabulate<4, promoted>' -DNQUEENS_TABLE_TYPE=uint8_t
    one_error "twiddle[,;] (Type = )?step.*element is not its TYPE" 'tabulate<4, turn>' -DNQUEENS_TABLE_TYPE=step
    one_error 'For a struct.*name it with TYPE' 'tabulate<4, turn>'
done
