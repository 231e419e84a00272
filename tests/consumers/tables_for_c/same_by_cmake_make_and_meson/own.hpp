// The user's side of the tables in list.txt. Many of its names are also the library's.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "dsp/types.h"

constexpr int square(std::size_t at) { return static_cast<int>(at * at); }

constexpr std::array<short, 2> fundamental{440, 880};

namespace {
constexpr std::array<int, 1> count_of{7};
}

namespace rooks {
constexpr int gain = 1;
}
namespace canonical {
constexpr int gain = 2;
}
namespace solutions {
constexpr int gain = 4;
}

struct countdown {
    int left = 3;
    [[nodiscard]] constexpr bool done() const { return left == 0; }
    constexpr std::optional<int> step() { return left--; }
};

namespace board {
constexpr std::array<int, 1> pins{13};
}

namespace detail {
constexpr int cell(std::size_t at) { return static_cast<int>(at) + 1; }
}  // namespace detail
using namespace detail;

constexpr std::array<step, 16> steps(std::size_t state) {
    std::array<step, 16> row{};
    for (std::uint8_t at = 0; at != 16; ++at) row[at] = {static_cast<std::uint16_t>(state), at, 9};
    return row;
}

constexpr int product(int left, int right) { return left * right; }
constexpr twiddle turn(std::size_t at) { return {static_cast<float>(at), -0.5F}; }
constexpr padded weigh(std::size_t at) { return {'w', {static_cast<double>(at), 0.25}}; }
constexpr page paged(std::size_t at) { return {static_cast<int>(at), {1}}; }
constexpr wide widen(std::size_t at) { return {{static_cast<float>(at)}}; }
inline int forgotten(std::size_t at) { return static_cast<int>(at); }
constexpr auto promoted(std::size_t at) { return static_cast<std::uint8_t>(at) ^ 0x55; }
