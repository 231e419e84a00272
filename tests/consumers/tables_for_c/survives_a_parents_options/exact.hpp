#pragma once

#include <array>

constexpr std::array<double, 1> exact{16777217.0};
static_assert(static_cast<long>(exact[0]) % 2 == 1, "a float would have rounded it");
static_assert(16777216.0F + 1.0F - 16777216.0F == 0, "a wider type would have kept the 1");
