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

/// std::make_index_sequence, by hand. Each call puts one more number in front of the pack:
///     count_up<3>  ->  count_up<2, 2>  ->  count_up<1, 1, 2>  ->  count_up<0, 0, 1, 2>
template <std::size_t Missing, std::size_t... Row>
constexpr auto count_up() {
    if constexpr (Missing == 0) {
        return std::index_sequence<Row...>{};
    } else {
        return count_up<Missing - 1, Missing - 1, Row...>();
    }
}

int main() {
    for (const auto column : unpack(0x1302, std::make_index_sequence<4>{})) std::cout << column;
    std::cout << ", and by hand ";
    for (const auto column : unpack(0x1302, count_up<4>())) std::cout << column;
    std::cout << '\n';
}

// It prints:
//   1302, and by hand 1302
