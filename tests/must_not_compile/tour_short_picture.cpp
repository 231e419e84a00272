// expect: a_picture_needs_16_squares
#define TOO_SHORT
#include "../../examples/tour/12_board_argument.cpp"
