// expect: the layout is ragged
#include <nqueens/layout.hpp>

using namespace nqueens;

constexpr layout level = parse_layout("...\n..\n...").value();
