// expect: the board size must be from 1 to 32
#include <nqueens/search.hpp>

constexpr auto count = nqueens::count_solutions(33);
