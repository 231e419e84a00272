// A Costas array has one dot in each row and column, and no two pairs of dots with the same offset.
// A radio that hops between tones in that order cannot be mistaken for a shifted copy of itself.
#pragma once

#include <cstddef>

#include <nqueens/rules.hpp>
#include <nqueens/table.hpp>

struct costas {
    static constexpr nqueens::column_mask forbidden(std::size_t n,
                                                    const nqueens::any_placement& above) {
        nqueens::column_mask repeats = 0;
        for (std::size_t lower = 0; lower < above.size(); ++lower) {
            for (std::size_t upper = 0; upper < lower; ++upper) {
                // Take this pair's step again, to land in the next row. Too far left wraps past n.
                const std::size_t start = above[above.size() - (lower - upper)];
                const std::size_t column = start + above[lower] - above[upper];
                if (column < n) repeats |= nqueens::column_mask{1} << column;
            }
        }
        return repeats;
    }
};
