// The examples in word.hpp. A table would come out the same if `rotate` turned the other way.
#include <nqueens/detail/table/word.hpp>

using nqueens::detail::digits;

static_assert(digits<4>::right_edge - 0x0231 == 0x3102);
static_assert(digits<4>::rotate(0x0231) == 0x2130);
static_assert(digits<4>::upside_down(0x0231) == 0x1320);
static_assert(digits<8>::rotate(0x04752613) == 0x25317460);
