#pragma once

#include <array>

constexpr std::array<double, 1> exact{16777217.0};
static_assert(static_cast<long>(exact[0]) % 2 == 1, "a float would have rounded it");
