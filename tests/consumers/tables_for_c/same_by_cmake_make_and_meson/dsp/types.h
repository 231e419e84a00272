/* The C types of the tables in list.txt. */
#ifndef DSP_TYPES_H
#define DSP_TYPES_H

#include <stdint.h>

typedef struct {
    uint16_t state;
    uint8_t flags, symbol;
} step;

struct twiddle {
    float r, i;
};

typedef struct {
    char tag;
    double weights[2];
} padded;

enum colour { red, green, blue };

/* -fshort-enums moves `second`, and leaves the size as it was. */
typedef struct {
    double weight;
    struct {
        enum colour first, second;
    } pair[1];
} shaded;

typedef struct {
    char first;
} __attribute__((aligned(64))) cached;

typedef struct wide_row {
    float values[64];
} wide __attribute__((aligned(256)));

struct page {
    int number;
    unsigned char bytes[65536];
};

typedef uint8_t octet;

#ifdef FIXED_POINT
typedef int32_t sample;
#else
typedef float sample;
#endif

#endif
