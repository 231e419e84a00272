#include <array>

#include "code.h"

constexpr std::array<int, 1> version{VERSION};
