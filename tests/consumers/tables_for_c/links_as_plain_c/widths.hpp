// A table that depends on the machine that it is compiled for.
#pragma once

#include <array>
#include <cstddef>
#include <iostream>  // it must not bring its initialiser into the table

constexpr std::array<std::size_t, 2> machine_widths{sizeof(long), sizeof(void*)};
