#include <stdio.h>

#include "cents.h"

int main(void) { printf("A fifth above 440 Hz is %.3f Hz\n", 440 * cents[700]); }
