// expect: construct_solution needs a size from 1
#include <nqueens/construct.hpp>

using namespace nqueens;

constexpr auto queens = construct_solution(0);
