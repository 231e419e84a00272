// expect: the board size must be from 1 to 32
#include <nqueens/table.hpp>

using namespace nqueens;

const auto& table = solutions<33, toroidal>;
