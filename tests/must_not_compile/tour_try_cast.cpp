// expect: reinterpret_cast
#define TRY reinterpret_cast<char*>(&score)
#include "../../examples/tour/11_forbidden.cpp"
