/* Checks the tables of own/, and prints the one that the script edits. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "corner.h"
#include "cube.h"
#include "drawn.h"
#include "edited.h"
#include "halves.h"
#include "int16s.h"
#include "int64s.h"
#include "int8s.h"
#include "made.h"
#include "mine.h"
#include "no_rows.h"
#include "no_values.h"
#include "square.h"
#include "text.h"
#include "uint32s.h"
#include "uint64s.h"

#if defined(NDEBUG) || defined(SQUARE_SIZE) || !defined(CORNER_SIZE)
#error "asserts must be on, and only a table with rows has a size"
#endif

/* The comparison of pointers compiles only if the type is right. */
#define CHECK_EXTREMES(table, type, least, greatest)                                     \
    assert(sizeof(table) == 6 * sizeof(type) && (table)[1] != (const type*)(table)[0] && \
           (table)[0][0] == (least) && (table)[0][2] == (greatest) && (table)[1][2] == 4)

int main(void) {
    static const char written[] = "a;b\"$<0:c>${d}@name@#]'\\";

    assert(CORNER_COUNT == 4 && CORNER_SIZE == 8 && memcmp(corner[3], "\0\6\4\7\1\3\5\2", 8) == 0);
    assert(DRAWN_COUNT == 1 && memcmp(drawn, "\2\0\3\1", 4) == 0);
    assert(NO_ROWS_COUNT == 0 && sizeof no_rows == 2 && no_rows[0][1] == 0);
    assert(NO_VALUES_COUNT == 0 && sizeof no_values == 2 && no_values[0] == 0);
    assert(SQUARE_COUNT == 5 && square[4] == -16);
    assert(TEXT_COUNT == strlen(written) && memcmp(text, written, TEXT_COUNT) == 0);
    assert(MADE_COUNT == 3 && made[0] == INT64_MIN);
    assert(HALVES_COUNT == 3 && sizeof halves == 3 * sizeof(float) && halves[1] == 0.5F);
    assert(CUBE_COUNT == 1 && CUBE_SIZE == 2 && sizeof cube == 48 && cube[0][1][2] == 6.5);
    assert(MINE_COUNT == 1 && mine[0] == 2);
    CHECK_EXTREMES(int8s, int8_t, INT8_MIN, INT8_MAX);
    CHECK_EXTREMES(int16s, int16_t, INT16_MIN, INT16_MAX);
    CHECK_EXTREMES(uint32s, uint32_t, 0, UINT32_MAX);
    CHECK_EXTREMES(int64s, int64_t, INT64_MIN, INT64_MAX);
    CHECK_EXTREMES(uint64s, uint64_t, 0, UINT64_MAX);

    for (int at = 0; at < EDITED_COUNT; ++at) printf("%ld ", (long)edited[at]);
    return 0;
}
