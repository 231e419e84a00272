// expect: structural
#define A_VIEW
#include "../../examples/tour/12_board_argument.cpp"
