// expect: needs more than 250,000 nodes; use search(n, rules...)
#include <nqueens/table.hpp>

#include "../support/budget.hpp"

// 250,042 nodes.
const auto& table = nqueens::solutions<14, six_rows{0b11'1110'1001'1111}>;
