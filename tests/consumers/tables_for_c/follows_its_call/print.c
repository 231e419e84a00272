#include <stdio.h>

#include "code.h"
#include "t.h"

int main(void) { printf("table %d, program %d\n", (int)t[0], VERSION); }
