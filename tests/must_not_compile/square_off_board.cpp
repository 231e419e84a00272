// expect: a given or blocked square is off the board
#include <nqueens/table.hpp>

using namespace nqueens;

const auto& table = solutions<8, given(8, 0)>;
