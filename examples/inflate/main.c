/* Plain C. Unpacks a DEFLATE block that holds only letters, with one look-up for each. */
#include <stdio.h>

#include "codes.h"

int main(void) {
    /* From zlib, and one more byte to read ahead into. The block's header takes three bits. */
    const uint8_t stream[] = {0x0B, 0x2C, 0x4D, 0x4D, 0xCD, 0x2B, 0x06, 0x00, 0};
    for (unsigned at = 3;;) {
        const unsigned bits = stream[at / 8] + (256U * stream[(at / 8) + 1]);
        const struct code next = codes[(bits >> (at % 8)) % CODES_COUNT];
        if (next.symbol > 255) break;
        printf("%c", next.symbol);
        at += next.length;
    }
    printf("\n");
    return 0;
}
