// expect: a_board_needs_a_row
#define TRY squares(0)
#include "../../examples/tour/11_forbidden.cpp"
