// A board size and any number of rules as one value, with all that they settle before a search.
#pragma once

#include <bit>
#include <cstddef>
#include <utility>

#include <nqueens/detail/search/moves.hpp>
#include <nqueens/detail/search/stored_rule.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail {

template <class Indices, rule... Rules>
class indexed_puzzle;

template <std::size_t... Index, rule... Rules>
class indexed_puzzle<std::index_sequence<Index...>, Rules...> : stored_rule<Index, Rules>... {
public:
    static constexpr move_set moves = moves_of<Rules...>;
    static constexpr bool has_regions = (region_rule<Rules> || ...);
    static constexpr bool asks_each_row = (asked_each_row<Rules> || ...);
    /// Whether `ruled_out` can rule out a solution of the plain board.
    static constexpr bool depends_on_rows_above = asks_each_row || adds_to_a_queen(moves);

    std::size_t size;
    /// The squares of each row that a solution may use, as far as that is plain at the start. The
    /// row below the board has none.
    column_mask open[max_size + 1]{};

    /// `n` must be from 1 to 32, and every rule must fit that size.
    constexpr explicit indexed_puzzle(std::size_t n, const Rules&... rules)
        : stored_rule<Index, Rules>{rules}..., size(n) {
        for (std::size_t row = 0; row < n; ++row) {
            open[row] = (whole_row(n) & ... & ~stored_rule<Index, Rules>::closed(n, row));
        }
        close_what_givens_attack();
        if (is_plainly_unsolvable()) open[0] = 0;
    }

    [[nodiscard]] constexpr column_mask forbidden(
        [[maybe_unused]] const any_placement& above) const {
        return (column_mask{0} | ... | stored_rule<Index, Rules>::forbidden(size, above));
    }

    /// For the next row of queens: what the rules forbid, and what any further moves attack.
    [[nodiscard]] constexpr column_mask ruled_out(const any_placement& above) const {
        if constexpr (!adds_to_a_queen(moves)) return forbidden(above);
        return forbidden(above) | attacks_from(above, moves, size);
    }

    /// The regions for the look-ahead. Any second set still has its say through `forbidden`.
    [[nodiscard]] constexpr const auto& regions() const noexcept { return first_regions<0>(*this); }

private:
    template <std::size_t At, class Rule>
    [[nodiscard]] constexpr const auto& first_regions(
        const stored_rule<At, Rule>& stored) const noexcept {
        if constexpr (region_rule<Rule>) {
            return stored;
        } else {
            return first_regions<At + 1>(*this);
        }
    }

    /// A row with one square left has its queen already, and she attacks upwards too.
    constexpr void close_what_givens_attack() {
        for (std::size_t row = 0; row < size; ++row) {
            if (!std::has_single_bit(open[row])) continue;
            const std::size_t column = leftmost(open[row]);
            for (std::size_t other = 0; other < size; ++other) {
                const std::size_t gap = other < row ? row - other : other - row;
                if (gap != 0) open[other] &= ~attacks(moves, size, column, gap);
            }
        }
    }

    [[nodiscard]] constexpr bool is_plainly_unsolvable() const {
        // Polya's theorem (1918): a torus has solutions only if neither 2 nor 3 divides its size.
        if ((moves & wrapped_diagonals) != 0 && (size % 2 == 0 || size % 3 == 0)) return true;

        column_mask usable = 0;
        for (std::size_t row = 0; row < size; ++row) {
            if (open[row] == 0) return true;
            usable |= open[row];
        }
        return usable != whole_row(size);
    }
};

template <rule... Rules>
using puzzle = indexed_puzzle<std::index_sequence_for<Rules...>, Rules...>;

}  // namespace nqueens::detail
