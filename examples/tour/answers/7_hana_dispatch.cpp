// An index_sequence starts at 0, so the offset is ours to add. That is all that Hana saved.
#include <array>
#include <cstddef>
#include <iostream>
#include <utility>

#include <nqueens/table.hpp>

template <std::size_t N>
std::size_t bytes_of_table() {
    return sizeof(nqueens::solutions<N>);
}

template <std::size_t... Index>
constexpr auto functions(std::index_sequence<Index...>) {
    return std::array{&bytes_of_table<4 + Index>...};
}

constexpr auto by_size = functions(std::make_index_sequence<5>{});

int main() {
    for (std::size_t n = 4; n < 9; ++n) std::cout << by_size[n - 4]() << ' ';
    std::cout << '\n';
}

// It prints:
//   8 50 24 280 736
