// A name of the user's own comes before the library's.
#pragma once

#include <array>

template <int Value>
constexpr std::array<int, 1> tabulate{Value};
