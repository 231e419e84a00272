// expect: too few regions
#include <nqueens/regions.hpp>

using namespace nqueens;

constexpr regions level = parse_regions("AA\nAA").value();
