/* A program for a microcontroller that reads one byte of a table. */
#include "q10.h"

#ifdef __AVR__
#include <avr/pgmspace.h>
#define READ(byte) pgm_read_byte(&(byte))
#else
#define READ(byte) (byte)
#endif

int main(void) {
    const volatile int last = Q10_COUNT - 1;
    return READ(q10[last][0]);
}
