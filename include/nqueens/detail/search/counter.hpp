// Counts the solutions of an open board, and visits only about one in six of them.
//
// Each of the four edges has one queen, who stands some way in from her nearer corner. Turn and
// mirror any solution so that the queen furthest in is on the top edge, in its left half. Only such
// solutions are searched for, and each counts for all that turn into it: eight as a rule, and fewer
// when several edges tie.
#pragma once

#include <cstddef>
#include <cstdint>

#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail {

class counter {
public:
    static constexpr std::uint64_t count(std::size_t size) {
        std::uint64_t total = 0;
        for (std::size_t in = 0; 2 * in < size; ++in) {
            counter part(size, in);
            part.place(0, column_bit(in), 0, 0, 0);
            const unsigned mirrors = 2 * in + 1 == size ? 1 : 2;
            for (unsigned ties = 1; ties <= 4; ++ties) {
                total += part.found_[ties] * 4 / ties * mirrors;
            }
        }
        return total;
    }

private:
    /// Closes the squares of each edge that are more than `in` from both of its corners.
    constexpr counter(std::size_t size, std::size_t in) : last_(size - 1), in_(in) {
        for (std::size_t row = 0; row < size; ++row) open_[row] = whole_row(size);
        for (std::size_t at = in + 1; at + in < last_; ++at) {
            open_[at] &= ~(column_bit(0) | column_bit(last_));
            open_[last_] &= ~column_bit(at);
        }
    }

    /// The backtracker's algorithm, on the call stack: nothing here has to pause.
    constexpr void place(std::size_t row, column_mask open, column_mask columns,
                         column_mask rightward, column_mask leftward) {
        do {
            const column_mask queen = queen_[row] = open & (~open + 1);  // the lowest bit
            if (row == last_) {
                ++found_[ties()];
            } else if (const column_mask next =
                           open_[row + 1] & ~(columns | queen | (rightward | queen) << 1 |
                                              (leftward | queen) >> 1)) {
                place(row + 1, next, columns | queen, (rightward | queen) << 1,
                      (leftward | queen) >> 1);
            }
        } while ((open &= open - 1) != 0);
    }

    /// How many edges have their queen as far in as the top one.
    [[nodiscard]] constexpr std::size_t ties() const {
        const column_mask sides = queen_[in_] | queen_[last_ - in_];
        const column_mask bottom = queen_[last_] >> in_ | queen_[last_] >> (last_ - in_);
        return 1 + (sides & 1U) + (sides >> last_ & 1U) + (bottom & 1U);
    }

    std::size_t last_;
    std::size_t in_;
    column_mask open_[max_size]{};
    column_mask queen_[max_size]{};
    std::uint64_t found_[5]{};  // by the number of ties
};

}  // namespace nqueens::detail
