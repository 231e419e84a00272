// expect: limit
// GCC stops at its limit for one loop. Clang has none, and runs out of steps.
#define TRY sum_to(2'000'000)
#include "../../examples/tour/11_forbidden.cpp"
