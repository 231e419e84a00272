// expect: dispatcher needs a maximum from 1 to 13
#include <nqueens/dispatch.hpp>

using namespace nqueens;

const auto table = dispatcher<14>::lookup(4);
