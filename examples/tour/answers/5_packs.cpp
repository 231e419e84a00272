// The fold writes one term for each row, which moves that row's column to its own digit. A column
// must be widened before it is shifted: nine digits do not fit in an int.
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <utility>

#include <nqueens/table.hpp>

template <std::size_t N, std::size_t... Row>
constexpr std::uint64_t as_word(const nqueens::placement<N>& queens, std::index_sequence<Row...>) {
    return ((std::uint64_t{queens[Row]} << 4 * (N - 1 - Row)) | ...);
}

constexpr std::uint64_t last = as_word(nqueens::solutions<9>.back(), std::make_index_sequence<9>{});
static_assert(last == 0x863175024);

int main() { std::cout << std::hex << last << '\n'; }

// It prints:
//   863175024
