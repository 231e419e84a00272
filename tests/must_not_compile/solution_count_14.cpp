// expect: a table needs N from 1 to 13; up to 32, use search(n)
#include <nqueens/table.hpp>

using namespace nqueens;

const auto count = solution_count<14>;
