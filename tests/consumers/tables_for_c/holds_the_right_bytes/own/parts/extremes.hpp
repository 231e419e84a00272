#pragma once

#include <array>
#include <limits>

template <class Integer>
constexpr std::array<std::array<Integer, 3>, 2> extremes{
    {{std::numeric_limits<Integer>::min(), 1, std::numeric_limits<Integer>::max()}, {2, 3, 4}}};
