#include "q4.h"

int rows(void) { return Q4_COUNT; }
