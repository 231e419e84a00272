// expect: the level is ragged
#include <nqueens/regions.hpp>

using namespace nqueens;

constexpr regions level("AAB", "AB", "CCC");
