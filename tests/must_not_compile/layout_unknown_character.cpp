// expect: unknown character in a layout
#include <nqueens/layout.hpp>

using namespace nqueens;

constexpr layout level(".o", "..");
