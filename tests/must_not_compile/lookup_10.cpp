// expect: the board size must be from 1 to 9
#include <nqueens/dispatch.hpp>

constexpr auto table = nqueens::lookup(10);
