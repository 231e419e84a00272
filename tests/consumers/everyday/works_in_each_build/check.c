#include <stdio.h>
#include <string.h>

#include "classes.h"
#include "corner.h"
#include "eighths.h"
#include "found.h"
#include "levels.h"
#include "notes.h"
#include "q6.h"

static int wrong(const char* table, int is_right) {
    if (!is_right) printf("%s is wrong\n", table);
    return !is_right;
}

int count_wrong_tables(void) {
    return wrong("q6", Q6_COUNT == 4 && memcmp(q6[3], "\4\2\0\5\3\1", Q6_SIZE) == 0) +
           wrong("classes", sizeof classes == 6 && memcmp(classes, "\1\3\5\0\2\4", 6) == 0) +
           wrong("corner", CORNER_COUNT == 2 && memcmp(corner[1], "\0\3\1\4\2", CORNER_SIZE) == 0) +
           wrong("eighths", eighths[12] == 1.5 && eighths[EIGHTHS_COUNT - 1] == 128.625) +
           wrong("levels", sizeof levels == 4 && levels[3] == 255) +
           wrong("notes", NOTES_COUNT == 4 && notes[3].letter == 'D' && notes[3].pitch == 443) +
           wrong("found", FOUND_COUNT == 158 && found[157] == 1099);
}
