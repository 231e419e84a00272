// The fold writes `term(0) | term(1) | ...`, with each row's column moved to its own digit.
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <utility>

#include <nqueens/table.hpp>

template <std::size_t N, std::size_t... Row>
constexpr std::uint64_t as_word(const nqueens::placement<N>& queens, std::index_sequence<Row...>) {
    return ((std::uint64_t{queens[Row]} << 4 * (N - 1 - Row)) | ...);
}

constexpr std::uint64_t first = as_word(nqueens::solutions<4>[0], std::make_index_sequence<4>{});
static_assert(first == 0x1302);

int main() { std::printf("%x\n", static_cast<unsigned>(first)); }

// It prints:
//   1302
