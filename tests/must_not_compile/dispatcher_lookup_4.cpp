// expect: size_must_be_from_1_to ... 3
#include <nqueens/dispatch.hpp>

constexpr auto table = nqueens::dispatcher<3>::lookup(4);
