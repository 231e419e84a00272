// expect: 512
#define TRY nest(1000)
#include "../../examples/tour/11_forbidden.cpp"
