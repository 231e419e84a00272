// Rung 2. A solution's mirror image is a solution, so search only half of the top row.
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdio>

#include "lines.hpp"

struct search {
    board queens{};
    board found[room / 2]{};
    std::size_t count = 0;

    /// New: the caller says which squares to try.
    constexpr void place(unsigned row, line_set free, line_set open) {
        while (open != 0) {
            const int column = std::countl_zero(open) - 51;
            open ^= column_0 >> column;
            queens[row] = static_cast<std::uint8_t>(column);
            if (row != n - 1) {
                const line_set rest = free ^ lines_of(row) >> column;
                place(row + 1, rest, open_squares(rest, row + 1));
            } else if (queens[0] < n / 2 || queens[1] < n / 2) {  // the lesser of a mirror pair
                found[count++] = queens;
            }
        }
    }
};

constexpr search run() {
    search half;
    half.place(0, all_free, whole_row & whole_row << n / 2);  // with an odd board's middle square
    return half;
}
constexpr search scratch = run();

/// Mirroring reverses the order, so the second half is the first one, mirrored and read backwards.
constexpr auto trim() {
    std::array<board, 2 * scratch.count> exact{};
    for (std::size_t at = 0; at != scratch.count; ++at) {
        board queens = exact[at] = scratch.found[at];
        for (std::uint8_t& column : queens) column = static_cast<std::uint8_t>(n - 1 - column);
        exact[exact.size() - 1 - at] = queens;
    }
    return exact;
}
constexpr auto table = trim();

int main() { std::printf("%zu rows, ending %d\n", table.size(), table.back()[0]); }

// It prints:
//   352 rows, ending 8
