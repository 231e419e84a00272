// A board size and any number of rules as one value, with all that they settle before a search.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include <nqueens/detail/search/moves.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail {

template <class Rule>
concept region_rule = built_in<Rule> && requires(const Rule& rule) { rule.region_of_squares(); };

/// Whether the search must call this rule's `forbidden` for each queen that it places.
template <class Rule>
concept asked_each_row = has_forbidden<Rule> && (!built_in<Rule> || region_rule<Rule>);

/// One rule, with the members that it may lack filled in. The index keeps two rules of one type
/// apart, which is all of std::tuple that is needed here.
template <std::size_t Index, rule Rule>
struct stored {
    Rule value;

    [[nodiscard]] constexpr column_mask closed([[maybe_unused]] std::size_t n,
                                               [[maybe_unused]] std::size_t row) const {
        if constexpr (has_closed<Rule>) return static_cast<column_mask>(value.closed(n, row));
        return 0;
    }

    [[nodiscard]] constexpr column_mask forbidden(
        [[maybe_unused]] std::size_t n, [[maybe_unused]] const any_placement& above) const {
        if constexpr (asked_each_row<Rule>) {
            return static_cast<column_mask>(value.forbidden(n, above));
        }
        return 0;
    }

    /// Sets one bit of squares[region][row] for each square, if this rule has regions.
    template <class Table>
    constexpr bool map_regions([[maybe_unused]] std::size_t n,
                               [[maybe_unused]] Table& squares) const {
        if constexpr (region_rule<Rule>) {
            const auto& region_of = value.region_of_squares();
            for (std::size_t at = 0; at < n * n; ++at) {
                squares[region_of[at / n][at % n]][at / n] |= column_bit(at % n);
            }
        }
        return region_rule<Rule>;
    }
};

template <class Indices, rule... Rules>
class indexed_puzzle;

template <std::size_t... Index, rule... Rules>
class indexed_puzzle<std::index_sequence<Index...>, Rules...> : stored<Index, Rules>... {
public:
    static constexpr move_set moves = moves_of<Rules...>;
    static constexpr bool has_regions = (region_rule<Rules> || ...);
    static constexpr bool asks_each_row = (asked_each_row<Rules> || ...);
    /// Whether `refused` can rule out a solution of the plain board.
    static constexpr bool depends_on_rows_above = asks_each_row || adds_to_a_queen(moves);

    std::size_t size;
    /// The squares of each row that a solution may use, as far as that is plain at the start.
    column_mask open[max_size]{};

    /// `n` must be from 1 to 32, and no rule may have a fault at that size.
    constexpr explicit indexed_puzzle(std::size_t n, const Rules&... rules)
        : stored<Index, Rules>{rules}..., size(n) {
        for (std::size_t row = 0; row < n; ++row) {
            open[row] = (whole_row(n) & ... & ~stored<Index, Rules>::closed(n, row));
        }
        close_what_givens_attack();
        if (is_plainly_unsolvable()) open[0] = 0;
    }

    [[nodiscard]] constexpr column_mask forbidden(
        [[maybe_unused]] const any_placement& above) const {
        return (column_mask{0} | ... | stored<Index, Rules>::forbidden(size, above));
    }

    /// For the next row of queens: what the rules forbid, and what any further moves attack.
    [[nodiscard]] constexpr column_mask refused(const any_placement& above) const {
        column_mask squares = forbidden(above);
        if constexpr (adds_to_a_queen(moves)) squares |= attacks_from(above, moves, size);
        return squares;
    }

    /// Maps the first rule that has regions. Any other still has its say through `forbidden`.
    template <class Table>
    constexpr void map_regions([[maybe_unused]] Table& squares) const {
        static_cast<void>((stored<Index, Rules>::map_regions(size, squares) || ...));
    }

private:
    /// A row with one square left has its queen already, and she attacks upwards too.
    constexpr void close_what_givens_attack() {
        for (std::size_t row = 0; row < size; ++row) {
            if (!std::has_single_bit(open[row])) continue;
            const auto column = static_cast<std::size_t>(std::countr_zero(open[row]));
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
