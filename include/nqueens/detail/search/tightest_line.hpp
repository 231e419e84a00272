// Where the look-ahead guesses. Every row, column and region needs a piece, so each is a line, and
// the one with the fewest open squares gives the fewest branches.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include <nqueens/detail/search/matching.hpp>
#include <nqueens/detail/search/position.hpp>
#include <nqueens/detail/search/region_maps.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail {

/// The squares in rows `top` to `bottom` that are in `columns`, and in `region` if there is one.
/// While they are tried, `top` moves down.
struct board_line {
    static constexpr std::uint8_t no_region = max_size;

    std::uint8_t top = 0;
    std::uint8_t bottom = 0;
    std::uint8_t region = no_region;
    column_mask columns = ~column_mask{0};
    column_mask untried = 0;      // in the top row
    std::uint8_t empty_rows = 0;  // before the first try
};

inline constexpr board_line no_line{.columns = 0};

template <class Puzzle>
class tightest_line {
public:
    board_line best;  // no_line if the free regions cannot each have a row and a column

    /// The board must have nothing forced in its rows and columns.
    constexpr tightest_line(const Puzzle& puzzle, position<Puzzle>& board,
                            [[maybe_unused]] const std::uint32_t* failures) {
        try_rows(puzzle.size, board);
        if constexpr (Puzzle::has_regions) try_regions(puzzle, board.free_regions(), failures);
        if (!Puzzle::has_regions && room_ > 2) try_columns(puzzle.size, board);
    }

private:
    /// Of equal rows, takes the most central, whose piece attacks the most.
    constexpr void try_rows(std::size_t size, const position<Puzzle>& board) {
        const std::uint8_t* const rows = board.rows();
        std::size_t most_central = 0;
        for (std::size_t at = 0, end = board.empty_rows(); at != end; ++at) {
            const std::uint8_t row = rows[at];
            const int room = std::popcount(open_[row] = board.open_in(row));
            if (room > room_) continue;
            const std::size_t central = row * (size - 1 - row);
            if (room == room_ && central <= most_central) continue;
            best.top = best.bottom = row;
            room_ = room;
            most_central = central;
        }
    }

    /// A region counts as tighter for each failure, so that the search turns to where the trouble
    /// is. Without that, one random level in a hundred takes over a second.
    constexpr void try_regions(const Puzzle& puzzle, column_mask free,
                               const std::uint32_t* failures) {
        matching own_row;
        matching own_column;
        auto best_spare = static_cast<std::uint64_t>(room_ - 1);
        std::uint64_t best_weight = 1;
        const region_map* map = puzzle.regions.maps;
        for (std::uint8_t region = 0; free != 0; ++region, ++map, free >>= 1) {
            if ((free & 1U) == 0) continue;
            column_mask rows = 0;
            column_mask columns = 0;
            std::uint64_t room = 0;
            for (std::size_t row = map->top; row <= map->bottom; ++row) {
                column_mask left = open_[row] & map->squares[row];
                if (left != 0) rows |= column_mask{1} << row;
                for (columns |= left; left != 0; left &= left - 1) ++room;
            }
            if (!own_row.add(rows) || !own_column.add(columns)) {
                best = no_line;
                return;
            }
            if ((room - 1) * best_weight >= best_spare * (failures[region] + 1)) continue;
            best = {.top = map->top, .bottom = map->bottom, .region = region};
            best_spare = room - 1;
            best_weight = failures[region] + 1;
        }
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
        board.looks += static_cast<std::size_t>(room_) * board.empty_rows() / 2;
        for (int room = 2; room != room_; ++room) {
            if (const column_mask tight = board.free_columns() & ~over[room]) {
                best = {.bottom = static_cast<std::uint8_t>(size - 1),
                        .columns = column_bit(leftmost(tight))};
                return;
            }
        }
    }

    column_mask open_[max_size]{};  // none in a filled row
    int room_ = max_size + 1;
};

}  // namespace nqueens::detail
