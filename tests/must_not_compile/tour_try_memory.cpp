// expect: constant expression
#define TRY new int
#include "../../examples/tour/11_forbidden.cpp"
