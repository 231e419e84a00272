// The plain algorithm: put a queen on the leftmost open square of the next row, and when a row has
// none left, go back up to move the queen above. That meets the solutions in ascending order.
//
// The stack is a member instead of the call stack, so the search can stop after any queen and go
// on later: in the next `++` of an iterator, or in the next constant evaluation.
#pragma once

#include <cstddef>
#include <cstdint>

#include <nqueens/detail/search/moves.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail {

enum class stopped : std::uint8_t { at_solution, out_of_nodes, at_end };

/// `Puzzle` is from puzzle.hpp: a size, the open squares of each row, and the rules.
template <class Puzzle>
class backtracker {
public:
    constexpr explicit backtracker(const Puzzle& puzzle) {
        stack_[0].untried = puzzle.open[0] & ~puzzle.forbidden(above_);
    }

    /// Searches on, and takes one from `nodes` for each queen that it places.
    constexpr stopped advance(const Puzzle& puzzle, std::uint32_t& nodes) {
        const std::size_t size = puzzle.size;
        std::size_t row = placed_;
        std::uint32_t left = nodes;
        do {
            while (stack_[row].untried == 0) {
                if (row-- == 0) return stopped::at_end;
            }
            const row_state here = stack_[row];
            const column_mask queen = here.untried & (~here.untried + 1);  // the lowest bit
            stack_[row].untried ^= queen;

            // A queen's diagonals move one column outwards with each row.
            row_state next{.columns = here.columns | queen,
                           .rightward = (here.rightward | queen) << 1,
                           .leftward = (here.leftward | queen) >> 1};
            if constexpr (Puzzle::moves == 0) {
                next.untried =
                    puzzle.open[row + 1] & ~(next.columns | next.rightward | next.leftward);
            } else {
                next.untried = puzzle.open[row + 1] & ~attacked_by_other_pieces(size, row, next);
            }
            if constexpr (Puzzle::asks_each_row) {
                if (next.untried != 0) {
                    above_.end_with(row, leftmost(queen));
                    next.untried &= ~puzzle.forbidden(above_);
                }
            }
            if (next.untried != 0 || row + 1 == size) stack_[++row] = next;
        } while (--left != 0 && row != size);

        placed_ = row;
        nodes = left;
        return row == size ? stopped::at_solution : stopped::out_of_nodes;
    }

    /// The queens placed so far, which are a solution if the search stopped at one.
    [[nodiscard]] constexpr any_placement queens() const noexcept {
        any_placement all;
        for (std::size_t row = 0; row != placed_; ++row) {
            const column_mask queen = stack_[row + 1].columns ^ stack_[row].columns;
            all.end_with(row, leftmost(queen));
        }
        return all;
    }

    /// Tries nothing more below the queen in `row`, so that the search goes on by moving her.
    constexpr void give_up_below(std::size_t row) noexcept { placed_ = row; }

private:
    /// What the queens above attack in one row, and which of its squares are still to be tried.
    struct row_state {
        column_mask columns = 0;
        column_mask rightward = 0;
        column_mask leftward = 0;
        column_mask untried = 0;
    };

    /// What is attacked in the row below `row`, when the rules change a queen's moves.
    constexpr column_mask attacked_by_other_pieces([[maybe_unused]] std::size_t size,
                                                   std::size_t row,
                                                   row_state& next) const noexcept {
        const row_state& above = stack_[row];
        const column_mask last = next.columns ^ above.columns;
        column_mask attacked = next.columns;
        if constexpr ((Puzzle::moves & wrapped_diagonals) != 0) {
            next.rightward |= (above.rightward | last) >> (size - 1) & 1U;
            next.leftward |= ((above.leftward | last) & 1U) << (size - 1);
        }
        if constexpr (has_diagonals(Puzzle::moves)) attacked |= next.rightward | next.leftward;
        if constexpr (has_jumps(Puzzle::moves)) {
            const column_mask before = row == 0 ? 0 : above.columns ^ stack_[row - 1].columns;
            attacked |= jumps<Puzzle::moves>(last, before);
        }
        return attacked;
    }

    // The row below the board has nothing to try, so the search backs out of a solution by itself.
    row_state stack_[max_size + 1]{};
    std::size_t placed_ = 0;
    any_placement above_;  // for the rules
};

}  // namespace nqueens::detail
