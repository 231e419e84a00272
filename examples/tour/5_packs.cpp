// How do I write one term for each row?
#include <array>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <utility>

template <int... Number>
constexpr std::array<int, sizeof...(Number)> squares{(Number * Number)...};
static_assert(squares<1, 2, 3> == std::array{1 * 1, 2 * 2, 3 * 3});

template <int... Number>
constexpr int sum_of_squares = ((Number * Number) + ...);
static_assert(sum_of_squares<1, 2, 3> == 1 * 1 + (2 * 2 + 3 * 3));

template <std::size_t... Row>
constexpr auto unpack(std::uint64_t queens, std::index_sequence<Row...>) {
    constexpr std::size_t last = sizeof...(Row) - 1;
    return std::array{(queens >> 4 * (last - Row) & 15)...};
}

int main() {
    for (const auto column : unpack(0x1302, std::make_index_sequence<4>{})) std::cout << column;
    std::cout << '\n';
}

// It prints:
//   1302
