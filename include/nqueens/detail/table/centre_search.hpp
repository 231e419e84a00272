// The first half of the table builder: a backtracking search that finds at least one solution of
// every symmetry class, and few more. plain_table.hpp shows what it is for, and the ladder in
// docs/tour.md climbs to it from the classroom solver.
//
//     . . . | | . . .    1. Two rows and two columns next to the centre form a cross, which every
//     . . . | T . . .       symmetry of the board maps to itself. Place their queens first: that
//     . . . | | . . .       is a start. Central queens attack the most squares.
//     L - - + + - - -    2. Name a start by how far each queen stands from her own edge. Here
//     - - - + + - R -       `left` is 0, `top` 1, `right` 1 and `bottom` 2, so its name is 0x0112.
//     . . . B | . . .       Of a start's eight images, keep only the one with the least name.
//     . . . | | . . .    3. Fill the other rows by backtracking, tightest row first.
//     . . . | | . . .    On an odd board, the cross lies on both sides of the middle lines.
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
    /// The part of the search whose starts have the given `top`.
    static constexpr word_list<Capacity> run(unsigned size, unsigned top) {
        centre_search search(size);
        search.try_starts(top);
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

    // Step 1. Any distance, from either end of its line, comes first in some image's name. So in
    // the least name, each of the other three is from `left` to `last_ - left`.
    constexpr void try_starts(unsigned top) {
        // The cross is rows `low` and `high`, and the same two columns.
        const unsigned low = last_ == 0 ? 0 : (last_ - 1) / 2;
        const unsigned high = last_ - low;
        const line_set past_the_edge = (column_0 >> last_) - 1;
        const start one = with_queen({.free = ~(past_the_edge << columns_at)}, top, high);
        for (unsigned left = 0; left <= top && top <= last_ - left; ++left) {
            const start two = with_queen(one, low, left);
            for (unsigned right = left; two.free != 0 && right <= last_ - left; ++right) {
                const start three = with_queen(two, high, last_ - right);
                for (unsigned bottom = left; three.free != 0 && bottom <= last_ - left; ++bottom) {
                    const start four = with_queen(three, last_ - bottom, low);
                    if (four.free != 0 && is_least_image(left, top, right, bottom)) complete(four);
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

    // Step 2. A quarter turn moves a name's first digit to its end. A mirror along the falling
    // diagonal reverses the digits, and measures each from the other end of its line:
    //     the start drawn above, and its turns    0x0112  0x1120  0x1201  0x2011
    //     0x7777 - 0x2110, and its turns          0x5667  0x6675  0x6756  0x7566
    [[nodiscard]] constexpr bool is_least_image(word left, word top, word right,
                                                word bottom) const {
        const word name = left << 12 | top << 8 | right << 4 | bottom;
        const word reversed = bottom << 12 | right << 8 | top << 4 | left;
        const word mirrored = word{0x1111} * last_ - reversed;
        return no_turn_is_less(name, name) && no_turn_is_less(mirrored, name);
    }

    static constexpr bool no_turn_is_less(word image, word name) {
        for (int turn = 0; turn != 4; ++turn, image = (image << 4 | image >> 12) & 0xffff) {
            if (image < name) return false;
        }
        return true;
    }

    // Step 3. Put the empty rows in order, and work out what `place` needs of each.
    constexpr void complete(const start& from) {
        const unsigned empty = sort_empty_rows(from);
        for (unsigned at = 1; at <= empty; ++at) {
            const unsigned row = row_[at];
            const unsigned gap = row > row_[at - 1] ? row - row_[at - 1] : row_[at - 1] - row;
            rising_[at] = rising_at - row;
            digit_[at] = 4 * (last_ - row);
            lines_[at] = lines_of_first_square(row);
            unattacked_[at] = ~(column_0 << gap | column_0 | column_0 >> gap);
        }
        place_rest<max_table_size - 3>(empty, from);  // a start has three or four queens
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

    /// Turns the run-time count of empty rows into a template argument.
    template <unsigned Empty>
    constexpr void place_rest(unsigned empty, const start& from) {
        if constexpr (Empty == 0) {
            found_.words[found_.count++] = from.queens;
        } else if (empty < Empty) {
            place_rest<Empty - 1>(empty, from);
        } else if (const line_set open = open_squares(from.free, row_[Empty])) {
            place<Empty>(from.free, open, from.queens);
        }
    }

    /// Tries each of the `open` squares, at least one, of the row to fill when `Empty` rows remain.
    /// Nearly half of a table's compile time is spent here, so this calls nothing but itself, and
    /// only if the next row has a safe square. One shift says what a queen leaves of that row:
    ///     row_[Empty]    Q . . . . . . .      . . . Q . . . .
    ///                    . . . . . . . .      . . . . . . . .
    ///     row_[Next]     0 1 0 1 1 1 1 1      1 0 1 0 1 0 1 1    (the first 0 was off the board)
    ///                    unattacked_[Empty]   unattacked_[Empty] >> 3
    template <unsigned Empty, unsigned Next = Empty - 1>
    constexpr void place(line_set free, line_set open, word queens) {
        if constexpr (Empty == 1) {
            found_.words[found_.count++] = queens | column_of_[open] << digit_[Empty];
        } else if (const line_set next_open =  // open_squares, without the call
                   free >> columns_at & free >> row_[Next] & free >> rising_[Next]) {
            do {
                const word column = column_of_[open & (0 - open)];  // of the lowest bit
                if (const line_set safe = next_open & unattacked_[Empty] >> column) {
                    place<Next>(free ^ lines_[Empty] >> column, safe,
                                queens | column << digit_[Empty]);
                }
            } while (open &= open - 1);
        }
    }

    unsigned last_;
    word_list<Capacity> found_{};

    /// The column of a square's bit. It stands in for std::countr_zero, which costs Clang 11 steps.
    word column_of_[column_0 + 1]{};

    // Entry k of each array describes the row to fill when k rows are empty.
    unsigned row_[max_table_size]{};
    line_set rising_[max_table_size]{};      // where its rising diagonals lie in a line_set
    unsigned digit_[max_table_size]{};       // where its column goes in a word
    line_set lines_[max_table_size]{};       // the lines through its first square
    line_set unattacked_[max_table_size]{};  // the next row's squares off those lines
};

}  // namespace nqueens::detail
