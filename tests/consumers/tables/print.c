#include <stdio.h>

#include "classes.h"
#include "none.h"
#include "q12.h"

int main(void) {
    fwrite(q12, Q12_SIZE, Q12_COUNT, stdout);
    fwrite(classes, CLASSES_SIZE, CLASSES_COUNT, stdout);
    return NONE_COUNT == 0 && sizeof none == 3 && none[0][2] == 0 ? 0 : 1;
}
