// expect: the layout is not N x N, where N is the board size
#include <nqueens/core.hpp>

using namespace nqueens;

const auto& table = solutions<3, layout("..", "..")>;
