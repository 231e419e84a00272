// The first half of the table builder: a backtracking search that finds at least one solution of
// every symmetry class, and few more. Read backtracker.hpp first.
//
//     . . . | | . . .    1. Two rows and two columns next to the centre form a cross, which every
//     . . . | b . . .       symmetry of the board maps to itself. Place their queens first: that
//     . . . | | . . .       is a start. Central queens attack the most squares.
//     a - - + + - - -    2. Measure how far in each of the four stands, as on a pinwheel: a from
//     - - - + + - c -       the left, b from the top, c from the right, d from the bottom. Turning
//     . . . d | . . .       the board cycles the four, so it is cheap to keep only the least of a
//     . . . | | . . .       start's eight images.
//     . . . | | . . .    3. Fill the other rows by backtracking, tightest row first.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include <nqueens/detail/table/word.hpp>

namespace nqueens::detail {

/// The widest board with a table. Its 13 columns and twice 25 diagonals just fit in `line_set`.
inline constexpr std::size_t max_table_size = 13;

/// One bit for each line of the board. The square (row, column) lies on these three:
///     column + row            its rising diagonal, in bits 0 to 24
///     column + 37 - row       its falling diagonal, in bits 25 to 49
///     column + 51             its column, in bits 51 to 63
/// So three shifts line a row's squares up with their lines.
using line_set = std::uint64_t;

// Enumerators, because Clang reads a constexpr variable anew on every use. `fan_at` makes room for
// squares that would lie left of the board.
enum : std::uint8_t { falling_at = 37, columns_at = 51, fan_at = max_table_size - 1 };

/// column_of[1 << c] is c. It stands in for std::countr_zero, which costs Clang 11 steps.
struct bit_table {
    std::uint8_t column_of[(1U << (max_table_size - 1)) + 1]{};

    constexpr bit_table() {
        for (std::uint8_t c = 0; c < max_table_size; ++c) column_of[1U << c] = c;
    }
};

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

    constexpr explicit centre_search(unsigned size) : last_(size - 1) {}

    static constexpr line_set lines_of_first_square(unsigned row) {
        return line_set{1} << row | line_set{1} << (falling_at - row) | line_set{1} << columns_at;
    }

    static constexpr line_set open_columns(line_set free, unsigned row) {
        return free >> columns_at & free >> row & free >> (falling_at - row);
    }

    // Step 1. The least image has the least distance as its `a`, which bounds the loops.
    constexpr void try_starts(unsigned b) {
        // The cross is rows `low` and `high`, and the same two columns.
        const unsigned low = last_ == 0 ? 0 : (last_ - 1) / 2;
        const unsigned high = last_ - low;
        // The shift leaves only the board's own columns free.
        const start empty{.free = ~line_set{0} >> (max_table_size - 1 - last_)};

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
        if ((open_columns(from.free, row) >> column & 1) == 0) return {};
        return {.free = from.free ^ lines_of_first_square(row) << column,
                .queens = from.queens | word{column} << digit,
                .rows = from.rows | 1U << row};
    }

    // Step 2. A mirror reverses the four distances, and measures each from the other end.
    [[nodiscard]] constexpr bool is_least_image(unsigned a, unsigned b, unsigned c,
                                                unsigned d) const {
        const word key = a << 12 | b << 8 | c << 4 | d;
        const word mirrored = last_ * 0x1111 - (d << 12 | c << 8 | b << 4 | a);
        // Times 0x10001 writes the four digits twice, so each window of four is one turn.
        for (unsigned turn = 0; turn < 16; turn += 4) {
            if ((key * 0x10001 >> turn & 0xFFFF) < key) return false;
            if ((mirrored * 0x10001 >> turn & 0xFFFF) < key) return false;
        }
        return true;
    }

    // Step 3. Sort the empty rows by their open squares, and work out what `place` needs of each.
    constexpr void complete(const start& from) {
        unsigned order[max_table_size]{};  // 16 * open squares + row, descending from entry 1
        unsigned left = 0;
        for (unsigned row = 0; row <= last_; ++row) {
            if ((from.rows >> row & 1) != 0) continue;
            const auto room = static_cast<unsigned>(std::popcount(open_columns(from.free, row)));
            unsigned at = ++left;
            for (; at > 1 && order[at - 1] / 16 < room; --at) order[at] = order[at - 1];
            order[at] = (16 * room) + row;
        }
        for (unsigned at = 1; at <= left; ++at) {
            const unsigned row = order[at] % 16;
            const unsigned next = order[at - 1] % 16;
            row_[at] = row;
            lines_[at] = lines_of_first_square(row);
            fan_[at] = 1U << fan_at | 1U << (fan_at + row - next) | 1U << (fan_at + next - row);
            digit_[at] = 4 * (last_ - row);
        }
        place_rest<max_table_size - 3>(left, from);  // a start has three or four queens
    }

    /// Turns the run-time count of rows left into a template argument.
    template <unsigned Left>
    constexpr void place_rest(unsigned left, const start& from) {
        if constexpr (Left == 0) {
            found_.words[found_.count++] = from.queens;
        } else if (left < Left) {
            place_rest<Left - 1>(left, from);
        } else if (const line_set open = open_columns(from.free, row_[Left])) {
            place<Left>(from.free, open, from.queens);
        }
    }

    /// Tries each of the `open` squares, of which there is at least one, in row_[Left]. Nearly half
    /// of a table's compile time is spent here, so this calls nothing but itself, and only once it
    /// knows that the next row has a square left.
    template <unsigned Left, unsigned Next = Left - 1>
    constexpr void place(line_set free, line_set open, word queens) {
        if constexpr (Left == 1) {
            found_.words[found_.count++] = queens | word{bits.column_of[open]} << digit_[Left];
        } else if (const line_set next_open = free >> columns_at & free >> row_[Next] &
                                              free >> (falling_at - row_[Next])) {
            // `open & -open` is the lowest open square. Multiplying by it shifts a pattern made for
            // column 0 to that column.
            do {
                if (const line_set safe = next_open & ~((open & -open) * fan_[Left] >> fan_at)) {
                    place<Next>(free ^ (open & -open) * lines_[Left], safe,
                                queens | word{bits.column_of[open & -open]} << digit_[Left]);
                }
            } while (open &= open - 1);
        }
    }

    static constexpr bit_table bits{};

    unsigned last_;
    word_list<Capacity> found_{};

    // Entry k of each array describes the row to fill when k rows are left.
    unsigned row_[max_table_size]{};
    unsigned digit_[max_table_size]{};  // where its column goes in a word
    line_set lines_[max_table_size]{};  // the lines through its first square
    line_set fan_[max_table_size]{};    // where those cross the next row to fill, shifted by fan_at
};

}  // namespace nqueens::detail
