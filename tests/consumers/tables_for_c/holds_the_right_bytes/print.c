#include <stdio.h>

#include "classes.h"
#include "none.h"
#include "q12.h"

int main(void) {
    if (fwrite(q12, Q12_SIZE, Q12_COUNT, stdout) != Q12_COUNT) return 1;
    if (fwrite(classes, CLASSES_SIZE, CLASSES_COUNT, stdout) != CLASSES_COUNT) return 1;
    return NONE_COUNT == 0 && sizeof none == 3 && none[0][2] == 0 ? 0 : 1;
}
