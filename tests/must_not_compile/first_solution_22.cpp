// expect: first_solution needs N from 1 to 21; up to 32, use search(n)
#include <nqueens/table.hpp>

using namespace nqueens;

const auto& queens = first_solution<22>;
