// An index_sequence starts at 0, so the offset is ours to add. That is all that Hana saved.
#include <array>
#include <cstddef>
#include <cstdio>
#include <utility>

#include <nqueens/table.hpp>

template <std::size_t N>
std::size_t rows_of_table() {
    return nqueens::solutions<N>.size();
}

constexpr auto by_size = []<std::size_t... Index>(std::index_sequence<Index...>) {
    return std::array{&rows_of_table<4 + Index>...};
}(std::make_index_sequence<5>{});

int main() { std::printf("%zu\n", by_size[8 - 4]()); }

// It prints:
//   92
