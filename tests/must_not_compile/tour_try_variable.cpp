// expect: score
#define TRY squares(score)
#include "../../examples/tour/11_forbidden.cpp"
