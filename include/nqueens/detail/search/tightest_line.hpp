// Where the look-ahead guesses. Every row, column and region needs a piece, so each is a line, and
// the one with the fewest open squares gives the fewest branches.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include <nqueens/detail/search/position.hpp>
#include <nqueens/detail/search/stored_rule.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail {

/// The squares in rows `top` to `bottom` that are in `columns`, and in `region` if there is one.
struct board_line {
    static constexpr std::uint8_t no_region = max_size;

    std::uint8_t top = 0;
    std::uint8_t bottom = 0;
    std::uint8_t region = no_region;
    column_mask columns = ~column_mask{0};
};

template <class Puzzle>
class tightest_line {
public:
    /// The board must have nothing forced in its rows and columns.
    static constexpr board_line of(const Puzzle& puzzle, position<Puzzle>& board) {
        tightest_line choice;
        choice.try_rows(puzzle.size, board);
        if constexpr (Puzzle::has_regions) choice.try_regions(puzzle, board);
        if (choice.room_ > 2) choice.try_columns(puzzle.size, board);
        return choice.best_;
    }

private:
    /// Of equal rows, takes the most central, whose piece attacks the most.
    constexpr void try_rows(std::size_t size, position<Puzzle>& board) {
        const std::uint8_t* const rows = board.rows();
        std::size_t most_central = 0;
        for (std::size_t at = 0, end = board.empty_rows(); at != end; ++at) {
            const std::uint8_t row = rows[at];
            const int room = std::popcount(open_[row] = board.open_in(row));
            if (room > room_) continue;
            const std::size_t central = row * (size - 1 - row);
            if (room == room_ && central <= most_central) continue;
            best_.top = best_.bottom = row;
            room_ = room;
            most_central = central;
        }
        board.effort += 2 * static_cast<std::uint32_t>(board.empty_rows());
    }

    constexpr void try_regions(const Puzzle& puzzle, position<Puzzle>& board) {
        const auto& maps = puzzle.regions().maps;
        const column_mask free = board.free_regions();
        for (std::uint8_t region = 0; region != puzzle.size && room_ > 1; ++region) {
            if ((free >> region & 1U) == 0) continue;
            const int room = room_in(maps[region], board.effort);
            if (room == room_) continue;
            best_ = {.top = maps[region].top, .bottom = maps[region].bottom, .region = region};
            room_ = room;
        }
    }

    /// Counts the region's open squares, but no further than the best line's.
    constexpr int room_in(const region_map& map, std::uint32_t& effort) const {
        int room = 0;
        for (std::size_t row = map.top; row <= map.bottom; ++row, ++effort) {
            for (column_mask left = open_[row] & map.squares[row]; left != 0; left &= left - 1) {
                if (++room == room_) return room;
            }
        }
        return room;
    }

    /// Counts all columns at once: over[k] holds those with more than k open squares.
    constexpr void try_columns(std::size_t size, position<Puzzle>& board) {
        column_mask over[max_size]{};
        const std::uint8_t* const rows = board.rows();
        for (std::size_t at = 0, end = board.empty_rows(); at != end; ++at) {
            const column_mask open = open_[rows[at]];
            for (int k = room_ - 1; k != 0; --k) over[k] |= over[k - 1] & open;
            over[0] |= open;
        }
        board.effort +=
            static_cast<std::uint32_t>(room_) * static_cast<std::uint32_t>(board.empty_rows()) / 2;
        for (int room = 2; room != room_; ++room) {
            if (const column_mask tight = board.free_columns() & ~over[room]) {
                best_ = {.bottom = static_cast<std::uint8_t>(size - 1),
                         .columns = column_bit(leftmost(tight))};
                return;
            }
        }
    }

    column_mask open_[max_size]{};  // none in a filled row
    board_line best_;
    int room_ = max_size + 1;
};

}  // namespace nqueens::detail
