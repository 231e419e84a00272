// The first half of the table builder: a backtracking search that finds at least one solution of
// every symmetry class, and few more. plain_table.hpp shows what it is for, and the ladder in
// docs/tour.md climbs to it from the classroom solver.
//
//     . . . | | . . .    1. Two rows and two columns next to the centre form a cross, which every
//     . . . | b . . .       symmetry of the board maps to itself. Place their queens first: that
//     . . . | | . . .       is a start. Central queens attack the most squares.
//     a - - + + - - -    2. Measure how far in each of the four stands, as on a pinwheel: a from
//     - - - + + - c -       the left, b from the top, c from the right, d from the bottom. Turning
//     . . . d | . . .       the board cycles the four, so it is cheap to keep only the least of a
//     . . . | | . . .       start's eight images.
//     . . . | | . . .    3. Fill the other rows by backtracking, tightest row first.
//
// On an odd board, the cross is the rows and columns on either side of the middle ones.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include <nqueens/detail/table/word.hpp>

namespace nqueens::detail {

/// The widest board with a table. Its 13 columns and twice 25 diagonals just fit in `line_set`.
inline constexpr std::size_t max_table_size = 13;

/// One bit for each line of the board. The square (row, column) lies on these three:
///     12 - column + row         its falling diagonal, in bits 0 to 24
///     12 - column + 37 - row    its rising diagonal, in bits 25 to 49
///     12 - column + 51          its column, in bits 51 to 63
/// So three shifts line them up with a row's squares: 13 bits that read as the board does, with
/// column 0 at the left. To move a pattern of lines right by a column, shift it right by one.
using line_set = std::uint64_t;
inline constexpr line_set column_0 = 1U << (max_table_size - 1);

// Enumerators, because Clang reads a constexpr variable anew on every use.
enum : std::uint8_t { rising_at = 37, columns_at = 51 };

/// The board size is a run-time value here, so all sizes share one instantiation.
template <std::size_t Capacity>
class centre_search {
public:
    /// The part of the search whose starts have the given `b`.
    static constexpr word_list<Capacity> run(unsigned size, unsigned b) {
        centre_search search(size);
        search.try_starts(b);
        return search.found_;
    }

private:
    /// Some queens that do not attack each other. With no free lines, it stands for a clash.
    struct start {
        line_set free = 0;
        word queens = 0;
        unsigned rows = 0;
    };

    constexpr explicit centre_search(unsigned size) : last_(size - 1) {
        for (unsigned column = 0; column < size; ++column) column_of_[column_0 >> column] = column;
    }

    static constexpr line_set lines_of_first_square(unsigned row) {
        return column_0 << row | column_0 << (rising_at - row) | column_0 << columns_at;
    }

    static constexpr line_set open_squares(line_set free, unsigned row) {
        return free >> columns_at & free >> row & free >> (rising_at - row);
    }

    // Step 1. The least image has the least distance as its `a`, which bounds the loops.
    constexpr void try_starts(unsigned b) {
        // The cross is rows `low` and `high`, and the same two columns.
        const unsigned low = last_ == 0 ? 0 : (last_ - 1) / 2;
        const unsigned high = last_ - low;
        const line_set past_the_edge = (column_0 >> last_) - 1;
        const start empty{.free = ~(past_the_edge << columns_at)};

        const start one = with_queen(empty, b, high);
        for (unsigned a = 0; a <= b && a <= last_ - b; ++a) {
            const start two = with_queen(one, low, a);
            for (unsigned c = a; two.free != 0 && c <= last_ - a; ++c) {
                const start three = with_queen(two, high, last_ - c);
                for (unsigned d = a; three.free != 0 && d <= last_ - a; ++d) {
                    const start four = with_queen(three, last_ - d, low);
                    if (four.free != 0 && is_least_image(a, b, c, d)) complete(four);
                }
            }
        }
    }

    [[nodiscard]] constexpr start with_queen(const start& from, unsigned row,
                                             unsigned column) const {
        const unsigned digit = 4 * (last_ - row);
        // A queen where two lines of the cross meet serves both.
        if ((from.rows >> row & 1) != 0) {
            return (from.queens >> digit & 15) == column ? from : start{};
        }
        if ((open_squares(from.free, row) & column_0 >> column) == 0) return {};
        return {.free = from.free ^ lines_of_first_square(row) >> column,
                .queens = from.queens | word{column} << digit,
                .rows = from.rows | 1U << row};
    }

    // Step 2. A mirror along the falling diagonal swaps a's row with d's column, and b's column
    // with c's row, which reverses the four distances. It also takes the left edge to the top, so
    // each is then measured from the other end.
    [[nodiscard]] constexpr bool is_least_image(unsigned a, unsigned b, unsigned c,
                                                unsigned d) const {
        const word key = as_digits(a, b, c, d);
        return no_turn_is_below(key, a, b, c, d) &&
               no_turn_is_below(key, last_ - d, last_ - c, last_ - b, last_ - a);
    }

    static constexpr bool no_turn_is_below(word key, word a, word b, word c, word d) {
        return key <= as_digits(a, b, c, d) && key <= as_digits(b, c, d, a) &&
               key <= as_digits(c, d, a, b) && key <= as_digits(d, a, b, c);
    }

    /// Four distances as one number, so that they compare in dictionary order.
    static constexpr word as_digits(word a, word b, word c, word d) {
        return a << 12 | b << 8 | c << 4 | d;
    }

    // Step 3. Put the empty rows in order, and work out what `place` needs of each.
    constexpr void complete(const start& from) {
        const unsigned left = sort_empty_rows(from);
        for (unsigned at = 1; at <= left; ++at) {
            const unsigned row = row_[at];
            const unsigned gap = row > row_[at - 1] ? row - row_[at - 1] : row_[at - 1] - row;
            rising_[at] = rising_at - row;
            digit_[at] = 4 * (last_ - row);
            lines_[at] = lines_of_first_square(row);
            spared_[at] = ~(column_0 << gap | column_0 | column_0 >> gap);
        }
        place_rest<max_table_size - 3>(left, from);  // a start has three or four queens
    }

    /// An insertion sort into row_, from entry 1 on: the most open squares first. Rows come from
    /// the edges inwards, so of two that tie, the more central is filled sooner. Returns how many.
    constexpr unsigned sort_empty_rows(const start& from) {
        int room[max_table_size]{};
        unsigned count = 0;
        for (unsigned turn = 0; turn <= last_; ++turn) {
            const unsigned row = turn % 2 == 0 ? turn / 2 : last_ - (turn / 2);
            if ((from.rows >> row & 1) != 0) continue;
            room[row] = std::popcount(open_squares(from.free, row));
            unsigned at = ++count;
            for (; at > 1 && room[row_[at - 1]] < room[row]; --at) row_[at] = row_[at - 1];
            row_[at] = row;
        }
        return count;
    }

    /// Turns the run-time count of rows left into a template argument.
    template <unsigned Left>
    constexpr void place_rest(unsigned left, const start& from) {
        if constexpr (Left == 0) {
            found_.words[found_.count++] = from.queens;
        } else if (left < Left) {
            place_rest<Left - 1>(left, from);
        } else if (const line_set open = open_squares(from.free, row_[Left])) {
            place<Left>(from.free, open, from.queens);
        }
    }

    /// Tries each of the `open` squares, of which there is at least one, in row_[Left]. Nearly half
    /// of a table's compile time is spent here, so this calls nothing but itself, and only once it
    /// knows that the next row has a square left. For a queen in column 3, two rows from the next:
    ///     spared_[Left]         0 1 0 1 1 1 1 1    made for column 0, with one more 0 off the left
    ///     spared_[Left] >> 3    1 0 1 0 1 0 1 1    she takes columns 1, 3 and 5 from that row
    template <unsigned Left, unsigned Next = Left - 1>
    constexpr void place(line_set free, line_set open, word queens) {
        if constexpr (Left == 1) {
            found_.words[found_.count++] = queens | column_of_[open] << digit_[Left];
        } else if (const line_set next_open =  // open_squares, without the call
                   free >> columns_at & free >> row_[Next] & free >> rising_[Next]) {
            do {
                const word column = column_of_[open & (0 - open)];  // of the lowest bit
                if (const line_set safe = next_open & spared_[Left] >> column) {
                    place<Next>(free ^ lines_[Left] >> column, safe,
                                queens | column << digit_[Left]);
                }
            } while (open &= open - 1);
        }
    }

    unsigned last_;
    word_list<Capacity> found_{};

    /// The column of a square's bit. It stands in for std::countr_zero, which costs Clang 11 steps.
    word column_of_[column_0 + 1]{};

    // Entry k of each array describes the row to fill when k rows are left.
    unsigned row_[max_table_size]{};
    line_set rising_[max_table_size]{};  // where its rising diagonals lie in a line_set
    unsigned digit_[max_table_size]{};   // where its column goes in a word
    line_set lines_[max_table_size]{};   // the lines through its first square
    line_set spared_[max_table_size]{};  // the squares of the next row to fill that those miss
};

}  // namespace nqueens::detail
