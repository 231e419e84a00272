// expect: needs more than 250,000 nodes; use search(n, rules...)
#include <nqueens/table.hpp>

using namespace nqueens;

const auto count = solution_count<14, blocked(0, 0)>;
