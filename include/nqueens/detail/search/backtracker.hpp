// The plain algorithm: put a queen on the leftmost open square of the next row, and when a row has
// none left, go back up to move a queen above. That meets the solutions in ascending order.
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
        depth_ = stack_[0].untried != 0 ? 1 : 0;
    }

    /// Searches on, and takes one from `nodes` for each queen that it places.
    constexpr stopped advance(const Puzzle& puzzle, std::uint32_t& nodes) {
        const std::size_t size = puzzle.size;
        std::size_t depth = depth_;
        std::uint32_t left = nodes;
        bool solved = false;
        for (; left != 0 && depth != 0 && !solved; --left) {
            // Take the leftmost square. A row leaves the stack with its last one.
            const row_state here = stack_[depth - 1];
            const column_mask rest = here.untried & (here.untried - 1);
            const column_mask queen = queen_[here.row] = here.untried ^ rest;
            stack_[depth - 1].untried = rest;
            depth -= rest == 0 ? 1 : 0;

            // A queen's diagonals move one column outwards with each row.
            row_state next{.row = here.row + 1,
                           .columns = here.columns | queen,
                           .rightward = (here.rightward | queen) << 1,
                           .leftward = (here.leftward | queen) >> 1};
            if constexpr ((Puzzle::moves & wrapped_diagonals) != 0) {
                next.rightward |= (here.rightward | queen) >> (size - 1) & 1U;
                next.leftward |= ((here.leftward | queen) & 1U) << (size - 1);
            }
            if constexpr (has_diagonals(Puzzle::moves)) {
                next.untried =
                    puzzle.open[next.row] & ~(next.columns | next.rightward | next.leftward);
            } else {
                next.untried = puzzle.open[next.row] & ~next.columns;
            }
            if constexpr ((Puzzle::moves & king_moves) != 0) {
                next.untried &= ~(queen << 1 | queen >> 1);
            }
            if constexpr ((Puzzle::moves & knight_moves) != 0) {
                const column_mask before = here.row == 0 ? 0 : queen_[here.row - 1];
                next.untried &= ~(queen << 2 | queen >> 2 | before << 1 | before >> 1);
            }
            if constexpr (Puzzle::has_regions) {
                const std::uint8_t column = leftmost(queen);
                above_.end_with(here.row, column);  // so that a solution is ready to be written
                const std::uint8_t region = puzzle.regions.region_of[here.row][column];
                taken_[next.row] = taken_[here.row] | column_mask{1} << region;
                next.untried = puzzle.regions.narrow(next.row, next.untried, taken_[next.row]);
            }
            if constexpr (Puzzle::asks_each_row) {
                if (next.untried != 0) {
                    above_.end_with(here.row, leftmost(queen));
                    next.untried &= ~puzzle.forbidden(above_);
                }
            }
            stack_[depth] = next;
            depth += next.untried != 0 ? 1 : 0;
            solved = next.row == size;
        }
        depth_ = depth;
        nodes = left;
        if (solved) return stopped::at_solution;
        return depth == 0 ? stopped::at_end : stopped::out_of_nodes;
    }

    /// The queens of the top `rows`: at a solution all of them, and otherwise up to next_row().
    [[nodiscard]] constexpr any_placement queens(std::size_t rows) const noexcept {
        return Puzzle::has_regions && rows == above_.size() ? above_ : columns_of(queen_, rows);
    }

    /// The row that gets the next queen.
    [[nodiscard]] constexpr std::size_t next_row() const noexcept {
        return depth_ == 0 ? 0 : stack_[depth_ - 1].row;
    }

    /// Tries nothing more below the queen in `row`.
    constexpr void give_up_below(std::size_t row) noexcept {
        while (next_row() > row) --depth_;
    }

private:
    /// What the queens above attack in one row, and which of its squares are still to be tried.
    struct row_state {
        unsigned row = 0;
        column_mask columns = 0;
        column_mask rightward = 0;
        column_mask leftward = 0;
        column_mask untried = 0;
    };

    // Only rows that have a square left to try, so that going back is one step and no loop.
    row_state stack_[max_size]{};
    std::size_t depth_ = 0;
    column_mask queen_[max_size]{};
    any_placement above_;  // the same queens, in the form that a rule gets them
    column_mask taken_[Puzzle::has_regions ? max_size + 1 : 1]{};  // the regions above each row
};

}  // namespace nqueens::detail
