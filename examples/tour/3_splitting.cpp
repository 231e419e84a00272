// Why does the compiler give up, and how does splitting the work avoid that?
#include <cstddef>
#include <iostream>
#include <utility>

#include "classroom.hpp"

template <std::size_t N>
constexpr std::size_t count_from(std::size_t first_column) {
    std::size_t found = 0;
    solve<N>([&found](const auto&) { ++found; }, {first_column}, 1);
    return found;
}

template <std::size_t N, std::size_t Column>
inline constexpr std::size_t part = count_from<N>(Column);  // one evaluation, one allowance

template <std::size_t N, std::size_t... Column>
constexpr std::size_t add_parts(std::index_sequence<Column...>) {
    return (part<N, Column> + ...);
}

#ifdef IN_ONE_PIECE
constexpr std::size_t nine = count<9>();
#else
constexpr std::size_t nine = add_parts<9>(std::make_index_sequence<9>{});
#endif

int main() { std::cout << nine << '\n'; }

// It prints:
//   352
