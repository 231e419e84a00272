// A search of a known length that the look-ahead cannot shorten, to measure the budget with.
#pragma once

#include <cstddef>

#include <nqueens/rule.hpp>

/// Allows these columns in the top row, and nothing in the seventh.
struct six_rows {
    nqueens::column_mask top;

    [[nodiscard]] constexpr nqueens::column_mask forbidden(
        std::size_t, const nqueens::any_placement& above) const {
        if (above.empty()) return ~top;
        return above.size() == 6 ? ~nqueens::column_mask{0} : 0;
    }
};
