#!/usr/bin/env bash
# What the library leaves in a user's object files, and what it must not.
. "$(dirname "$0")/common.sh"
flags=(-std=c++20 "-I$root/include" "${strict[@]}")

echo "a table is its own bytes of read-only data"
for compiler in g++ clang++-19 "${arm[*]}"; do
    for level in -O0 -O2; do
        for table in 'solutions<8> 736' 'packed<8> 184' 'fundamental<8> 96' 'boards<6> 24' \
            'first_solution<8> 9' 'solutions<7,toroidal,given(0,0)> 28' 'solutions<4,layout(4)> 8' \
            'solutions<4,rooks,no_touching> 8' 'solutions<8,blocked(0,0)> 704' \
            'tabulate<3,tens> 12' 'tabulate<1027,tens> 4108' 'table_of<round_numbers> 120' 'first_of<round_numbers> 8'; do
            $compiler "${flags[@]}" $level "-DTABLE=${table% *}" -c objects/one_table.cpp
            same "$(data_of one_table.o)" "rodata ${table#* }"
            same "$(nm one_table.o | grep -cvE ' (address|\$[dt])$')" 1
            if readelf -rW one_table.o | grep rodata\\.; then fail "a table needs relocation"; fi
        done
    done
done

echo "also in a debug build, where its argument has internal linkage"
for compiler in g++ clang++-19 "${arm[*]}"; do
    for table in 'tabulate<4096,static_tens> 16384' 'tabulate<1027,[](std::size_t){return(true);}> 1027' \
        'tabulate<256,static_tens> 1024' 'tabulate<1027,box<int>> 4108' 'tabulate<1027,box<fixed_int>> 4108' \
        'tabulate<3,box<fixed_int>> 12' \
        'table_of<unnamed_numbers> 120' 'first_of<unnamed_numbers> 8' 'solutions<4,off_the_diagonal{}> 8' \
        'solutions<10,off_the_diagonal{}> 960' 'solutions<4,rooks,off_the_diagonal{}> 36' \
        'first_solution<8,off_the_diagonal{}> 9' 'boards<4,off_the_diagonal{}> 8'; do
        $compiler "${flags[@]}" -O0 "-DTABLE=${table% *}" -c objects/one_table.cpp
        # GCC also keeps one byte for each standard trait that is asked of such a type.
        same "$table:$(nm -SC -t d one_table.o | awk '$2 > 0 && $3 ~ /^[rRdDbBuV]$/ && !/ std::is_/ { printf " %d", $2 }')" \
            "$table: ${table#* }"
        [ "$(data_of one_table.o | cut -d' ' -f2)" -le $((${table#* } + 64)) ] || fail "$table: too long"
    done
done

echo "cppcheck reads past our headers, and finds the user's own bug"
cppchecks=(cppcheck)
if with_conda "the newest cppcheck"; then
    conda_env "$root/build/conda/cppcheck" cppcheck
    cppchecks+=("$root/build/conda/cppcheck/bin/cppcheck")
fi
for cppcheck in "${cppchecks[@]}"; do
    for header in table core nqueens; do
        printf '%s\n' "#include <nqueens/$header.hpp>" 'int main() { int two[2] = {}; return two[2]; }' >bug.cpp
        quietly "$cppcheck" --quiet --std=c++20 "-I$root/include" --template='{file} {id}' bug.cpp
        same "$header: $(sort -u log)" "$header: bug.cpp arrayIndexOutOfBounds"
    done
done

for compiler in g++ clang++-19; do
    echo "$compiler: no warnings, with exceptions or without"
    for level in -O0 -O2; do
        $compiler "${flags[@]}" $level parent/core.cpp -o program && ./program || fail core
        $compiler "${flags[@]}" $level -fno-exceptions -fno-rtti -c parent/{core,everything}.cpp
        if nm -uC core.o | grep -E 'operator new|malloc|__cxa_throw'; then fail "not bare"; fi
    done

    echo "$compiler: one copy, small frames, no initialiser, no search, nothing exported"
    for table in 'table_of<round_numbers>' 'solutions<10ul>'; do
        $compiler "${flags[@]}" -O0 -fPIC -fvisibility=hidden -Wframe-larger-than=512 \
            "-DTABLE=$table" -c objects/{one_table,read_tables}.cpp
        $compiler one_table.o read_tables.o -o program
        ./program
        same "$(nm -C program | grep -c "nqueens::$table\$")" 1
    done
    if nm -C read_tables.o | grep -E 'GLOBAL__sub|guard var|centre_search|backtracker|slice|operator new'; then
        fail "more than tables"
    fi
    $compiler "${flags[@]}" -O0 -fPIC -fvisibility=hidden -shared \
        parent/core.cpp objects/one_table.cpp '-DTABLE=table_of<round_numbers>' -o core.so
    $compiler -shared one_table.o read_tables.o -o tables.so
    if nm -DC --defined-only core.so tables.so | grep nqueens; then fail "exported"; fi

    echo "$compiler: both error modes in one program"
    $compiler "${flags[@]}" -c objects/error_modes.cpp -o throws.o
    $compiler "${flags[@]}" -fno-exceptions -fno-rtti -c objects/error_modes.cpp -o aborts.o
    for order in "throws.o aborts.o" "aborts.o throws.o"; do
        $compiler $order -o program
        for which in {0..9}; do
            ./program throw $which
            same "$(ulimit -c 0; { ./program abort $which; } 2>/dev/null || echo $?)" 134
        done
    done
done

echo "including a header solves nothing, and table.hpp stays light"
for compiler in "g++ -fconstexpr-ops-limit=16000" "clang++-19 -fconstexpr-steps=4200"; do
    $compiler "${flags[@]}" -fsyntax-only -x c++ - <<<'#include <nqueens/nqueens.hpp>'
    fails_with 'limit' $compiler "${flags[@]}" -fsyntax-only parent/everything.cpp
done
g++ "${flags[@]}" -M -x c++ - <<<'#include <nqueens/table.hpp>' >needs
if grep -E '/(string_view|stdexcept|iterator|ranges|(board|layout|search)\.hpp)( |$)' needs; then
    fail "table.hpp includes too much"
fi
g++ "${flags[@]}" -MM -x c++ - <<<'#include <nqueens/detail/table/plain_table.hpp>' >needs
if grep -E 'nqueens/(rule|stepwise|detail/(search|ruled|parse))' needs; then
    fail "the main path does not stand alone"
fi
g++ "${flags[@]}" -M parent/core.cpp >needs
if grep boost needs; then fail "the core includes Boost"; fi
