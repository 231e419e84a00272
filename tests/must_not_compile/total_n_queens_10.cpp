// expect: the board size must be from 1 to 9
#include <nqueens/leetcode.hpp>

constexpr auto total = nqueens::total_n_queens(10);
