// expect: size_must_be_from_1_to ... 9
#include <nqueens/leetcode.hpp>

constexpr auto total = nqueens::total_n_queens(10);
