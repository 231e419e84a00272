#include <stdio.h>

#include "duty.h"

int main(void) { printf("%d\n", (int)duty[3]); }
