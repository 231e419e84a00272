// The error says that subscript 32 is outside an array of 32: n = 7 has 40 solutions. Counting
// first needs no guess, but searches twice.
#include <array>
#include <cstddef>
#include <cstdio>

#include "../classroom.hpp"

template <std::size_t N>
constexpr auto count_then_fill() {
    std::array<std::array<std::size_t, N>, count<N>()> exact{};
    std::size_t used = 0;
    solve<N>([&](const auto& queens) { exact[used++] = queens; });
    return exact;
}

constexpr auto table = count_then_fill<7>();
static_assert(table.size() == 40 && table.back()[0] == 6);

int main() { std::printf("%zu\n", table.size()); }

// It prints:
//   40
