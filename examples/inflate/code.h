/* The decoder's own type, in plain C. */
#ifndef CODE_H
#define CODE_H

#include <stdint.h> /* NOLINT(modernize-deprecated-headers) */

struct code {
    uint16_t symbol;
    uint8_t length; /* in bits */
};

#endif
