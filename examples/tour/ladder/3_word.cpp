// Rung 3. Keep a board in one word, a hexadecimal digit a row: {1, 3, 0, 2} is 0x1302. The compiler
// copies, compares or mirrors that in one operation, and an array one element at a time.
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <utility>

#include "lines.hpp"

using word = std::uint64_t;

/// Every queen in the last column, as in 0x3333. So `right_edge - queens` is the mirror image.
constexpr word right_edge = (n - 1) * (0x1111'1111'1111'1111U >> (64 - 4 * n));

struct search {
    word found[room / 2]{};
    std::size_t count = 0;

    /// New: the queens travel as an argument.
    constexpr void place(unsigned row, line_set free, line_set open, word above) {
        while (open != 0) {
            const int column = std::countl_zero(open) - 51;
            open ^= column_0 >> column;
            const word queens = above << 4 | static_cast<word>(column);
            if (row != n - 1) {
                const line_set rest = free ^ lines_of(row) >> column;
                place(row + 1, rest, open_squares(rest, row + 1), queens);
            } else if (queens < right_edge - queens) {  // the lesser of a mirror pair
                found[count++] = queens;
            }
        }
    }
};

constexpr search run() {
    search half;
    half.place(0, all_free, whole_row & whole_row << n / 2, 0);
    return half;
}
constexpr search scratch = run();

template <std::size_t... Row>
constexpr board unpack(word queens, std::index_sequence<Row...>) {
    return {static_cast<std::uint8_t>(queens >> 4 * (n - 1 - Row) & 15)...};
}

constexpr auto trim() {
    constexpr std::make_index_sequence<n> rows;
    std::array<board, 2 * scratch.count> exact{};
    for (std::size_t at = 0; at != scratch.count; ++at) {
        exact[at] = unpack(scratch.found[at], rows);
        exact[exact.size() - 1 - at] = unpack(right_edge - scratch.found[at], rows);
    }
    return exact;
}
constexpr auto table = trim();

int main() { std::printf("%zu rows, ending %d\n", table.size(), table.back()[0]); }

// It prints:
//   352 rows, ending 8
