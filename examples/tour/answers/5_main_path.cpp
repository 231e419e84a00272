// `place` skips open_squares for each queen. This checks its short cut on every pair of rows.
#include <cstdio>

#include "../ladder/lines.hpp"

constexpr bool short_cut_holds(unsigned row, unsigned next) {
    const unsigned gap = row > next ? row - next : next - row;
    const line_set spared = ~(column_0 << gap | column_0 | column_0 >> gap);
    const line_set next_open = open_squares(all_free, next);  // once, for all of this row's queens
    for (unsigned column = 0; column != n; ++column) {
        const line_set free = all_free ^ lines_of(row) >> column;
        if ((next_open & spared >> column) != open_squares(free, next)) return false;
    }
    return true;
}

consteval int pairs_that_hold() {
    int pairs = 0;
    for (unsigned row = 0; row != n; ++row) {
        for (unsigned next = 0; next != n; ++next) pairs += short_cut_holds(row, next) ? 1 : 0;
    }
    return pairs;
}

int main() { std::printf("%d of %u\n", pairs_that_hold(), n * n); }

// It prints:
//   81 of 81
