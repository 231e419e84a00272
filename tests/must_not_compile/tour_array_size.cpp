// expect: constant expression
#define IN_ONE_PIECE
#include "../../examples/tour/2_array_size.cpp"
