// The look-ahead's board. Its rows are filled in any order, and emptied in the reverse order. It
// keeps a bit for each free column and diagonal, so a few shifts give any row's open squares.
#pragma once

#include <cstddef>
#include <cstdint>

#include <nqueens/detail/search/matching.hpp>
#include <nqueens/detail/search/moves.hpp>
#include <nqueens/detail/search/region_maps.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail {

template <class Puzzle>
class position {
public:
    std::uint64_t looks = 0;  // how often a row has been looked at: the measure of effort

    constexpr position() = default;
    constexpr explicit position(const Puzzle& puzzle, std::uint64_t looks_before = 0)
        : looks(looks_before),
          empty_(puzzle.size),
          columns_(whole_row(empty_)),
          regions_(columns_) {
        for (std::size_t row = 0; row != empty_; ++row) {
            rows_[empty_ - 1 - row] = static_cast<std::uint8_t>(row);
            open_[row] = puzzle.open[row];
        }
    }

    [[nodiscard]] constexpr std::size_t empty_rows() const noexcept { return empty_; }
    [[nodiscard]] constexpr const std::uint8_t* rows() const noexcept { return rows_; }
    [[nodiscard]] constexpr column_mask free_columns() const noexcept { return columns_; }
    [[nodiscard]] constexpr column_mask free_regions() const noexcept { return regions_; }
    [[nodiscard]] constexpr const column_mask* pieces() const noexcept { return piece_ + margin; }

    /// Puts a piece on the leftmost of `squares`, which must be open.
    constexpr void place(const Puzzle& puzzle, std::size_t row, column_mask squares) {
        std::size_t at = empty_ - 1;
        while (rows_[at] != row) --at;
        fill(puzzle, at, squares);
    }

    /// Takes back the latest pieces, until this many rows are empty.
    constexpr void take_back(const Puzzle& puzzle, std::size_t empty) {
        for (; empty_ != empty; ++empty_) {
            toggle(puzzle, rows_[empty_], piece_[margin + rows_[empty_]]);
        }
    }

    /// Fills every row and column that has only one open square. False if one has none.
    constexpr bool place_forced(const Puzzle& puzzle) {
        column_mask lonely = 0;  // the columns that had one open square in the last pass
        while (true) {
            const std::size_t was_empty = empty_;
            column_mask once = 0;  // the columns with at least one, and with at least two
            column_mask twice = 0;
            for (std::size_t at = was_empty; at-- != 0;) {
                // open_in(row), written out: the call would add a fifth to the compile time.
                const std::size_t row = rows_[at];
                auto open = static_cast<column_mask>(open_[row] & columns_ & rising_ >> row &
                                                     falling_ >> (31 - row));
                if constexpr (has_jumps(Puzzle::moves)) open &= ~jumps_into(row);

                if ((open & (open - 1)) != 0 && (open & lonely) == 0) {
                    twice |= once & open;
                    once |= open;
                } else if (open != 0) {
                    fill(puzzle, at, (open & lonely) != 0 ? open & lonely : open);
                } else {
                    return false;
                }
            }
            looks += was_empty;
            if ((columns_ & ~once) != 0) return false;
            lonely = columns_ & ~twice;
            if (lonely == 0 && empty_ == was_empty) return true;
        }
    }

    /// Whether each empty row can have a column of its own, and if asked both diagonals too.
    [[nodiscard]] constexpr bool can_match(bool diagonals) const {
        matching column;
        matching rising;
        matching falling;
        for (std::size_t at = 0; at != empty_; ++at) {
            const std::uint64_t open = open_in(rows_[at]);
            if (!column.add(open)) return false;
            if (diagonals && !rising.add(open << rows_[at])) return false;
            if (diagonals && !falling.add(open << (31 - rows_[at]))) return false;
        }
        return true;
    }

    /// The open squares of a row. A filled one has none.
    [[nodiscard]] constexpr column_mask open_in(std::size_t row) const noexcept {
        auto open = static_cast<column_mask>(open_[row] & columns_ & rising_ >> row &
                                             falling_ >> (31 - row));
        if constexpr (has_jumps(Puzzle::moves)) open &= ~jumps_into(row);
        return piece_[margin + row] == 0 ? open : 0;
    }

private:
    enum : std::uint8_t { margin = 2 };

    /// What kings and knights attack in this row, from the rows next to it and from those beyond.
    [[nodiscard]] constexpr column_mask jumps_into(std::size_t row) const noexcept {
        const column_mask one = piece_[row + (margin - 1)] | piece_[row + (margin + 1)];
        if constexpr ((Puzzle::moves & knight_moves) == 0) return one << 1 | one >> 1;
        const column_mask two = piece_[row + (margin - 2)] | piece_[row + (margin + 2)] |
                                ((Puzzle::moves & king_moves) != 0 ? one : 0);
        return one << 2 | one >> 2 | two << 1 | two >> 1;
    }

    constexpr void fill(const Puzzle& puzzle, std::size_t at, column_mask squares) {
        const std::uint8_t row = rows_[at];
        rows_[at] = rows_[--empty_];
        rows_[empty_] = row;
        toggle(puzzle, row, squares & (~squares + 1));
    }

    /// Puts a piece on, or takes it off. No two pieces share a line, so one XOR does either.
    constexpr void toggle(const Puzzle& puzzle, std::size_t row, column_mask square) {
        piece_[margin + row] ^= square;
        columns_ ^= square;
        if constexpr ((Puzzle::moves & wrapped_diagonals) != 0) {
            // On a torus, a diagonal goes on as the one that is a board's width away.
            const std::uint64_t rising = std::uint64_t{square} << row;
            const std::uint64_t falling = std::uint64_t{square} << (31 - row);
            rising_ ^= rising | rising << puzzle.size | rising >> puzzle.size;
            falling_ ^= falling | falling << puzzle.size | falling >> puzzle.size;
        } else if constexpr (has_diagonals(Puzzle::moves)) {
            rising_ ^= std::uint64_t{square} << row;
            falling_ ^= std::uint64_t{square} << (31 - row);
        }
        if constexpr (Puzzle::has_regions) {
            const std::size_t region = puzzle.regions.region_of[row][leftmost(square)];
            regions_ ^= column_mask{1} << region;
            const region_map& map = puzzle.regions.maps[region];
            for (std::size_t other = map.top; other <= map.bottom; ++other) {
                open_[other] ^= map.squares[other] & puzzle.open[other];
            }
        }
    }

    // The first `empty_` entries of rows_ are the empty rows, in no order. The filled rows follow,
    // the latest first.
    std::size_t empty_ = 0;
    std::uint8_t rows_[max_size]{};

    // One bit for each line that has no piece yet. The square (row, column) is on rising diagonal
    // column + row, and on falling diagonal column + 31 - row.
    column_mask columns_ = 0;
    column_mask regions_ = 0;
    std::uint64_t rising_ = ~std::uint64_t{0};
    std::uint64_t falling_ = ~std::uint64_t{0};

    column_mask open_[max_size]{};  // the puzzle's open squares, less the regions that are taken
    column_mask piece_[margin + max_size + margin]{};  // with empty rows for jumps off the board
};

}  // namespace nqueens::detail
