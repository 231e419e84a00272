// Rung 1. Keep the attacked lines as bits, so that no loop looks at the queens above.
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdio>

#include "lines.hpp"

struct search {
    board queens{};
    board found[room]{};
    std::size_t count = 0;

    constexpr void place(unsigned row, line_set free) {
        for (line_set open = open_squares(free, row); open != 0;) {
            const int column = std::countl_zero(open) - 51;  // the leftmost open square
            open ^= column_0 >> column;
            queens[row] = static_cast<std::uint8_t>(column);
            if (row != n - 1) {
                place(row + 1, free ^ lines_of(row) >> column);
            } else {
                found[count++] = queens;
            }
        }
    }
};

constexpr search run() {
    search all;
    all.place(0, all_free);
    return all;
}
constexpr search scratch = run();

constexpr auto trim() {
    std::array<board, scratch.count> exact{};
    for (std::size_t at = 0; at != scratch.count; ++at) exact[at] = scratch.found[at];
    return exact;
}
constexpr auto table = trim();

int main() { std::printf("%zu rows, ending %d\n", table.size(), table.back()[0]); }

// It prints:
//   352 rows, ending 8
