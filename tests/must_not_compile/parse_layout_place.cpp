// expect: 3002
#include <nqueens/layout.hpp>

using namespace nqueens;

constexpr layout level = parse_layout("...\n...\n.o.").value();
