// expect: constant expression
#define TRY squares(50'000)
#include "../../examples/tour/11_forbidden.cpp"
