#include "q12.h"

static_assert(__cplusplus == 201103L, "a table must not raise its user's standard");
static_assert(sizeof q12 / sizeof q12[0] == 14200, "the count is a constant");

int main() { return q12[Q12_COUNT - 1][0] == 11 ? 0 : 1; }
