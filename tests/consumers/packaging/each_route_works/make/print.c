#include <stdio.h>

#include "q12.h"

int main(void) { return fwrite(q12, Q12_SIZE, Q12_COUNT, stdout) == Q12_COUNT ? 0 : 1; }
