#pragma once

#include <array>

constexpr std::array<int, 1> made{5};
