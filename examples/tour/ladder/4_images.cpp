// Rung 4. Turning and mirroring give a solution eight images. Search for one, and make the rest.
//
// Each edge has one queen, some way in from her nearer corner. Some image has the one furthest in
// on the top edge, in its left half. So close the other edges' squares that are further in.
#include <bit>
#include <cstdio>

#include <nqueens/detail/table/builder.hpp>

#include "lines.hpp"

// The library's own words. It turns and unpacks them as rung 3 would, and sorts them in a set.
namespace library = nqueens::detail;
using library::word;
using digits = library::digits<n>;

struct search {
    line_set allowed[n]{};
    library::word_set<room / 2, digits::right_edge> found;

    constexpr void place(unsigned row, line_set free, line_set open, word above) {
        while (open != 0) {
            const int column = std::countl_zero(open) - 51;
            open ^= column_0 >> column;
            const word queens = above << 4 | static_cast<word>(column);
            if (row != n - 1) {
                const line_set rest = free ^ lines_of(row) >> column;
                place(row + 1, rest, open_squares(rest, row + 1) & allowed[row + 1], queens);
            } else {
                keep_four_turns(queens);
            }
        }
    }

    /// Of each turn and its mirror image, keep the lesser. The set drops repeats.
    constexpr void keep_four_turns(word queens) {
        for (int turn = 0; turn != 4; ++turn, queens = digits::rotate(queens)) {
            found.insert(library::lesser(queens, digits::right_edge - queens));
        }
    }
};

constexpr auto run() {
    search some;
    for (unsigned in = 0; 2 * in < n; ++in) {
        for (line_set& squares : some.allowed) squares = whole_row;
        for (unsigned further = in + 1; further < n - 1 - in; ++further) {
            some.allowed[further] &= ~(column_0 | column_0 >> (n - 1));  // the left and right edges
            some.allowed[n - 1] &= ~(column_0 >> further);               // the bottom edge
        }
        some.place(0, all_free, column_0 >> in, 0);
    }
    return some.found.sorted();
}
constexpr auto scratch = run();
constexpr auto table = library::unpack_table<n, 2 * scratch.count>(scratch);

int main() { std::printf("%zu rows, ending %d\n", table.size(), table.back()[0]); }

// It prints:
//   352 rows, ending 8
