/* Plain C. Finds the pattern by which FT8 radios synchronise, among the Costas arrays of size 7. */
#include <stdio.h>
#include <string.h>

#include "costas7.h"

int main(void) {
    const uint8_t ft8[COSTAS7_SIZE] = {3, 1, 4, 0, 6, 5, 2};
    for (int i = 0; i < COSTAS7_COUNT; ++i) {
        if (memcmp(costas7[i], ft8, sizeof ft8) == 0) {
            printf("3 1 4 0 6 5 2 is number %d of %d\n", i + 1, COSTAS7_COUNT);
        }
    }
    return 0;
}
