#include <stdio.h>

#include "calls.h"

int main(void) { printf("%d\n", calls[0](21)); }
