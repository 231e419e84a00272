// tables.sh edits this between builds.
#pragma once

#include <array>
#include <cstdint>

constexpr std::array<std::uint16_t, 2> edited{7, 300};
