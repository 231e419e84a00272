// expect: size_must_be_from_1_to ... 9
#include <nqueens/dispatch.hpp>

constexpr auto table = nqueens::lookup(10);
