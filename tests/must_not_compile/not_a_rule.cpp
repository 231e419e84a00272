// expect: all_rules<
#include <nqueens/table.hpp>

using namespace nqueens;

const auto& table = solutions<8, 42>;
