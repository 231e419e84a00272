// The plain algorithm: put a queen on the leftmost open square of the next row, and when a row has
// none left, go back up to move the queen above. That meets the solutions in ascending order.
//
// The stack is a member instead of the call stack, so the search can stop after any queen and go
// on later: in the next `++` of an iterator, or in the next constant evaluation.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include <nqueens/detail/search/moves.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail {

enum class stopped : std::uint8_t { at_solution, out_of_nodes, at_end };

/// `Rules` is a rule_set. The size must be from 1 to 32.
template <class Rules>
class backtracker {
public:
    constexpr backtracker(std::size_t size, const Rules& rules) : size_(size), rules_(rules) {
        rules_.find_open_squares(size_, open_);
        stack_[0].untried = open_[0] & ~rules_.forbidden(size_, queens_);
    }

    /// Searches on, and takes one from `nodes` for each queen that it places.
    constexpr stopped advance(std::size_t& nodes) {
        for (std::size_t row = queens_.size_; nodes != 0; --nodes) {
            for (; stack_[row].untried == 0; --row) {
                if (row == 0) return stopped::at_end;
            }
            row_state& here = stack_[row];
            const column_mask queen = here.untried & -here.untried;  // the lowest bit
            here.untried ^= queen;
            queens_.columns_[row] = static_cast<std::uint8_t>(std::countr_zero(queen));
            queens_.size_ = static_cast<std::uint8_t>(++row);
            if (row == size_) {
                --nodes;
                return stopped::at_solution;
            }

            row_state& next = stack_[row];
            // One queen a row and one a column would do for rooks.
            next.columns = here.columns | queen;
            next.untried = open_[row] & ~next.columns;
            // A queen's diagonals move one column outwards with each row.
            next.rightward = (here.rightward | queen) << 1;
            next.leftward = (here.leftward | queen) >> 1;
            if constexpr ((Rules::moves & no_diagonals) == 0) {
                next.untried &= ~(next.rightward | next.leftward);
            }

            if (next.untried != 0) next.untried &= ~rules_.forbidden(size_, queens_);
        }
        return stopped::out_of_nodes;
    }

    /// Searches on for as long as it takes. False when no solution is left.
    constexpr bool find_next() {
        while (true) {
            std::size_t nodes = SIZE_MAX;
            const stopped where = advance(nodes);
            if (where != stopped::out_of_nodes) return where == stopped::at_solution;
        }
    }

    /// The solution at which the search stopped.
    [[nodiscard]] constexpr const any_placement& queens() const noexcept { return queens_; }

private:
    /// What the queens above attack in one row, and which of its squares are still to be tried.
    struct row_state {
        column_mask columns = 0;
        column_mask rightward = 0;
        column_mask leftward = 0;
        column_mask untried = 0;
    };

    std::size_t size_;
    Rules rules_;
    column_mask open_[max_size]{};
    // The row below the board has nothing to try, so the search backs out of a solution by itself.
    row_state stack_[max_size + 1]{};
    any_placement queens_;
};

}  // namespace nqueens::detail
