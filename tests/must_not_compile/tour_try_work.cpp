// expect: limit
#define TRY count<9>()
#include "../../examples/tour/11_forbidden.cpp"
