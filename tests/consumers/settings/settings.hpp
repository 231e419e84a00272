#pragma once

#include <array>

#include <listed.hpp>
#include <maker/awaited.hpp>
#include <sloppy.hpp>

constexpr std::array<int, 2> settings{DEFINED, LINKED};
