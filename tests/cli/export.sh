# Exported C compiles, and holds the same values as the other formats.
. "$(dirname "$0")/common.sh"

cat >print.c <<'END'
#include <stdio.h>
#include "table.h"
#include "table.h"
int main(void) {
    int i, row;
    for (i = 0; i < MY_TABLE_COUNT; ++i)
        for (row = 0; row < MY_TABLE_SIZE; ++row)
            printf("%d%c", my_Table[i][row], row + 1 < MY_TABLE_SIZE ? ' ' : '\n');
    return 0;
}
END
strict=(-Wall -Wextra -Werror -pedantic-errors)

check() {
    "$nqueens" "$@" --format columns >wanted
    "$nqueens" "$@" --name my_Table --format c -o table.c
    "$nqueens" "$@" --name my_Table --format h -o table.h
    "${CC:-cc}" -std=c99 "${strict[@]}" -c table.c print.c
    "${CC:-cc}" table.o print.o -o print
    ./print | cmp - wanted
    # With the header in sight, the compiler checks that the two agree on the type.
    "${CC:-cc}" -std=c99 "${strict[@]}" -include table.h -fsyntax-only table.c
    "$CXX" -x c++ -std=c++11 "${strict[@]}" -c table.c
    "${CC:-cc}" table.o print.o -o print
    ./print | cmp - wanted

    same "$("$nqueens" "$@" --format bin | od -An -v -tu1 | xargs)" "$(xargs <wanted)"
    "$nqueens" "$@" --name my_Table --format c | cmp - table.c
}

printf '.....\n..Q..\n.....\n.....\n.....\n' >puzzle
check 1
check 3
check 8
check 10 --fundamental
check 19 --limit 3
check 8 --limit 0
printf 'AABBB\nAABBB\nCCCDD\nCCEDD\nEEEEE\n' >level
check --regions level
check --board puzzle --rule toroidal

# The macro reaches the definition, with or without the header.
for include in '' '-include table.h'; do
    "${CC:-cc}" -std=c99 "${strict[@]}" $include -S table.c \
        '-DMY_TABLE_ATTRIBUTES=__attribute__((section("flash,queens")))'
    holds table.s 'section.*flash,queens'
done

exits 0 4 --format h
holds out '^extern const uint8_t solutions\[SOLUTIONS_COUNT\]\[SOLUTIONS_SIZE\]'
for format in c h bin; do refuses '--limit' 18 --format $format; done
