// Any number of rules as one, and what they settle before the search begins.
#pragma once

#include <bit>
#include <cstddef>
#include <utility>

#include <nqueens/detail/search/moves.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail {

template <rule Rule>
constexpr column_mask closed_by(const Rule& rule, [[maybe_unused]] std::size_t n,
                                [[maybe_unused]] std::size_t row) {
    if constexpr (has_closed<Rule>) return static_cast<column_mask>(rule.closed(n, row));
    return 0;
}

template <rule Rule>
constexpr column_mask forbidden_by(const Rule& rule, [[maybe_unused]] std::size_t n,
                                   [[maybe_unused]] const any_placement& above) {
    if constexpr (has_forbidden<Rule>) return static_cast<column_mask>(rule.forbidden(n, above));
    return 0;
}

/// The index keeps two rules of one type apart. This is all of std::tuple that is needed here.
template <std::size_t Index, rule Rule>
struct stored {
    Rule value;
};

template <class Indices, rule... Rules>
struct indexed_rules;

template <std::size_t... Index, rule... Rules>
struct indexed_rules<std::index_sequence<Index...>, Rules...> : stored<Index, Rules>... {
    static constexpr move_set moves = moves_of<Rules...>;

    constexpr explicit indexed_rules(const Rules&... rules) : stored<Index, Rules>{rules}... {}

    [[nodiscard]] constexpr column_mask forbidden(
        [[maybe_unused]] std::size_t n, [[maybe_unused]] const any_placement& above) const {
        return (0U | ... | forbidden_by(stored<Index, Rules>::value, n, above));
    }

    /// Sets open[row] to the squares that a solution may use, as far as that is plain at the start.
    constexpr void find_open_squares(std::size_t n, column_mask (&open)[max_size]) const {
        const column_mask whole_row = ~column_mask{0} >> (max_size - n);
        for (std::size_t row = 0; row < n; ++row) {
            open[row] = (whole_row & ... & ~closed_by(stored<Index, Rules>::value, n, row));
        }

        // A row with one square left has its queen already, and she attacks upwards too.
        for (std::size_t row = 0; row < n; ++row) {
            if (!std::has_single_bit(open[row])) continue;
            const auto column = static_cast<std::size_t>(std::countr_zero(open[row]));
            for (std::size_t other = 0; other < n; ++other) {
                const std::size_t gap = other < row ? row - other : other - row;
                if (gap != 0) open[other] &= ~attacks<Rules...>(n, column, gap);
            }
        }

        // With no square in some row or column, the search could take years to find nothing.
        column_mask usable = 0;
        for (std::size_t row = 0; row < n && open[row] != 0; ++row) {
            usable |= open[row];
            if (row == n - 1 && usable == whole_row) return;
        }
        open[0] = 0;
    }
};

template <rule... Rules>
using rule_set = indexed_rules<std::index_sequence_for<Rules...>, Rules...>;

}  // namespace nqueens::detail
