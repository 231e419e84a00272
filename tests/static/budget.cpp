// A search just within the budget compiles. must_not_compile/over_budget.cpp is just past it.
#include "../support/budget.hpp"

#include <nqueens/table.hpp>

// 248,732 nodes.
static_assert(nqueens::solution_count<14, six_rows{0b11'1111'0010'1111}> == 0);
