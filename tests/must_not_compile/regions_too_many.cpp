// expect: too many regions
#include <nqueens/regions.hpp>

using namespace nqueens;

constexpr regions level("AB", "CC");
