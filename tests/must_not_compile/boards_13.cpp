// expect: boards needs N from 1 to 12; use to_board
#include <nqueens/board.hpp>

using namespace nqueens;

const auto& table = boards<13>;
