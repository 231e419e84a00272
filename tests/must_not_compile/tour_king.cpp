// expect: a_square_must_be_a_dot_or_a_queen
#define A_KING
#include "../../examples/tour/answers/12_board_argument.cpp"
