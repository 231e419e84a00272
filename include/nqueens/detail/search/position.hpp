// A board that is being filled in any order, for the look-ahead.
//
// Every row, column and region needs a piece, so each is a line that can run out of open squares.
// The work is added to `effort`, in units of about one look at one row.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include <nqueens/detail/search/moves.hpp>
#include <nqueens/detail/search/stored_rule.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail {

/// How many open squares a line has, and one of them: `square`, in the empty row at index `at`.
struct line_room {
    unsigned room = 0;
    std::size_t at = 0;
    column_mask square = 0;
};

template <class Puzzle>
class position {
public:
    constexpr position() = default;

    /// The board with these top rows filled. The puzzle must allow them.
    constexpr position(const Puzzle& puzzle, const any_placement& top, std::uint64_t& effort)
        : empty_(puzzle.size), columns_(whole_row(empty_)), regions_(columns_) {
        for (std::size_t row = 0; row != empty_; ++row) {
            rows_[empty_ - 1 - row] = static_cast<std::uint8_t>(row);
            open_[row] = puzzle.open[row];
        }
        effort += empty_;
        for (const std::uint8_t column : top) place(puzzle, empty_ - 1, column_bit(column), effort);
    }

    [[nodiscard]] constexpr bool is_full() const noexcept { return empty_ == 0; }

    /// The pieces of a full board.
    [[nodiscard]] constexpr any_placement pieces(std::size_t size) const noexcept {
        any_placement all;
        for (std::size_t row = 0; row != size; ++row) all.end_with(row, leftmost(open_[row]));
        return all;
    }

    /// Fills every row and column that has only one open square. False if one has none.
    constexpr bool place_forced(const Puzzle& puzzle, std::uint64_t& effort) {
        column_mask lonely = 0;  // the columns that had one open square in the last pass
        while (true) {
            const std::size_t was_empty = empty_;
            column_mask once = 0;  // the columns with at least one, and with at least two
            column_mask twice = 0;
            for (std::size_t at = was_empty; at-- != 0;) {
                // open_in(row), written out: the call would add a fifth to the compile time.
                const std::size_t row = rows_[at];
                const auto open = static_cast<column_mask>(open_[row] & columns_ & rising_ >> row &
                                                           falling_ >> (31 - row));
                if ((open & (open - 1)) != 0 && (open & lonely) == 0) {
                    twice |= once & open;
                    once |= open;
                } else if (open != 0) {
                    place(puzzle, at, (open & lonely) != 0 ? open & lonely : open, effort);
                } else {
                    effort += was_empty - at;
                    return false;
                }
            }
            effort += was_empty;
            if ((columns_ & ~once) != 0) return false;
            lonely = columns_ & ~twice;
            if (lonely == 0 && empty_ == was_empty) return true;
        }
    }

    /// The row or region with the least room. Of equal rows, the most central, which attacks most.
    constexpr line_room tightest_line(const Puzzle& puzzle, std::uint64_t& effort) {
        line_room best{.room = max_size + 1};
        std::size_t most_central = 0;
        for (std::size_t at = 0; at != empty_; ++at) {
            const std::size_t row = rows_[at];
            const auto room = static_cast<unsigned>(std::popcount(open_[row] = open_in(row)));
            if (room > best.room) continue;
            const std::size_t central = row * (puzzle.size - 1 - row);
            if (room == best.room && central <= most_central) continue;
            best = {.room = room, .at = at, .square = open_[row]};
            most_central = central;
        }
        effort += 2 * empty_;
        if constexpr (Puzzle::has_regions) {
            const auto& maps = puzzle.regions().maps;
            for (std::size_t index = 0; index != puzzle.size && best.room > 1; ++index) {
                if ((regions_ >> index & 1U) != 0) take_if_tighter(maps[index], best, effort);
            }
        }
        best.square &= ~best.square + 1;
        return best;
    }

    /// Puts a piece on the leftmost of `squares`, in the empty row at index `at`.
    constexpr void place(const Puzzle& puzzle, std::size_t at, column_mask squares,
                         std::uint64_t& effort) {
        const std::size_t row = rows_[at];
        const std::size_t column = leftmost(squares);
        rows_[at] = rows_[--empty_];
        columns_ ^= column_mask{1} << column;
        if constexpr (has_diagonals(Puzzle::moves)) {
            rising_ &= ~diagonal(puzzle.size, column + row);
            falling_ &= ~diagonal(puzzle.size, column + 31 - row);
        }
        if constexpr ((Puzzle::moves & (king_moves | knight_moves)) != 0) {
            close_rows_nearby(puzzle.size, row, column, effort);
        }
        if constexpr (Puzzle::has_regions) close_region(puzzle, row, column, effort);
        open_[row] = column_mask{1} << column;
        effort += 3;
    }

    constexpr void close(std::size_t at, column_mask square) noexcept {
        open_[rows_[at]] ^= square;
    }

private:
    [[nodiscard]] constexpr column_mask open_in(std::size_t row) const noexcept {
        return static_cast<column_mask>(open_[row] & columns_ & rising_ >> row &
                                        falling_ >> (31 - row));
    }

    /// On a torus, a diagonal goes on as the one that is `size` away.
    static constexpr std::uint64_t diagonal(std::size_t size, std::size_t index) noexcept {
        const std::uint64_t bit = std::uint64_t{1} << index;
        return (Puzzle::moves & wrapped_diagonals) == 0 ? bit : bit | bit << size | bit >> size;
    }

    constexpr void close_rows_nearby(std::size_t size, std::size_t row, std::size_t column,
                                     std::uint64_t& effort) noexcept {
        const std::size_t reach = (Puzzle::moves & knight_moves) != 0 ? 2 : 1;
        for (std::size_t gap = 1; gap <= reach && gap < size; ++gap, effort += 4) {
            const column_mask hit = attacks(Puzzle::moves, size, column, gap);
            if (gap <= row) open_[row - gap] &= ~hit;
            if (row + gap < size) open_[row + gap] &= ~hit;
        }
    }

    constexpr void close_region(const Puzzle& puzzle, std::size_t row, std::size_t column,
                                std::uint64_t& effort) noexcept {
        const auto& regions = puzzle.regions();
        const std::size_t index = regions.region_of[row][column];
        regions_ ^= column_mask{1} << index;
        const region_map& region = regions.maps[index];
        for (std::size_t other = region.top; other <= region.bottom; ++other) {
            open_[other] &= ~region.squares[other];
        }
        effort += 3 + region.bottom - region.top;
    }

    /// tightest_line has just brought open_ up to date.
    constexpr void take_if_tighter(const region_map& region, line_room& best,
                                   std::uint64_t& effort) const noexcept {
        unsigned room = 0;
        std::size_t open_row = 0;
        for (std::size_t row = region.top; row <= region.bottom; ++row, ++effort) {
            for (column_mask open = open_[row] & region.squares[row]; open != 0; open &= open - 1) {
                if (++room == best.room) return;
                open_row = row;
            }
        }
        best = {.room = room, .square = open_[open_row] & region.squares[open_row]};
        while (room != 0 && rows_[best.at] != open_row) ++best.at;
    }

    // The first `empty_` entries of rows_ are the empty rows, in no order.
    std::size_t empty_ = 0;
    std::uint8_t rows_[max_size]{};

    // One bit for each line that has no piece yet. The square (row, column) is on rising diagonal
    // column + row, and on falling diagonal column + 31 - row.
    column_mask columns_ = 0;
    column_mask regions_ = 0;
    std::uint64_t rising_ = ~std::uint64_t{0};
    std::uint64_t falling_ = ~std::uint64_t{0};

    // In an empty row, the squares that nothing else has closed. In a filled row, its piece.
    column_mask open_[max_size]{};
};

}  // namespace nqueens::detail
