// A board size and any number of rules as one value, with all that they settle before a search.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include <nqueens/detail/search/moves.hpp>
#include <nqueens/detail/search/position.hpp>
#include <nqueens/detail/search/region_maps.hpp>
#include <nqueens/detail/support/hooks.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail {

/// The index keeps two rules of one type apart, which is all of std::tuple that is needed here.
template <std::size_t Index, class Rule>
struct stored_rule {
    Rule rule;
};

/// The search has its own form of the built-in rules, but of only one set of regions.
template <class Rule, class... All>
concept is_asked = (region_rule<Rule> && (0 + ... + int{region_rule<All>}) > 1) ||
                   (!region_rule<Rule> && has_forbidden<Rule> && !built_in<Rule>);

/// These names do not depend on the rules' types, so they leave no bytes: see evaluated.hpp.
template <move_set Moves, bool HasRegions, bool AsksEachRow>
struct puzzle_kind {
    static constexpr move_set moves = Moves;
    static constexpr bool has_regions = HasRegions;
    static constexpr bool asks_each_row = AsksEachRow;
};

template <class... Rules>
using kind_of_puzzle = puzzle_kind<moves_of<Rules...>(), (region_rule<Rules> || ...),
                                   (is_asked<Rules, Rules...> || ...)>;

template <class Indices, rule... Rules>
class indexed_puzzle;

template <std::size_t... Index, rule... Rules>
class indexed_puzzle<std::index_sequence<Index...>, Rules...> : public kind_of_puzzle<Rules...>,
                                                                stored_rule<Index, Rules>... {
public:
    using kind_of_puzzle<Rules...>::moves;
    using kind_of_puzzle<Rules...>::has_regions;

    std::size_t size;
    /// The squares of each row that a solution may use, as far as that is plain at the start. The
    /// row below the board has none.
    column_mask open[max_size + 1]{};
    std::conditional_t<has_regions, region_maps, bool> regions{};
    bool is_open = moves == 0 && !has_regions;  // plain queens, and no square closed

    /// `n` must be from 1 to 32, and every rule must fit that size.
    constexpr explicit indexed_puzzle(std::size_t n, const Rules&... rules)
        : stored_rule<Index, Rules>{rules}..., size(n) {
        for (std::size_t row = 0; row < n; ++row) open[row] = whole_row(n);
        (take(stored_rule<Index, Rules>::rule), ...);
        if constexpr (has_regions) open[0] = regions.narrow(0, open[0], 0);
        if (!close_what_is_forced()) open[0] = 0;
    }

    /// The squares of the next row that the rules forbid. The filter has no form of the regions.
    template <bool WithRegions = false>
    [[nodiscard]] constexpr column_mask forbidden([[maybe_unused]] const any_placement& top) const {
        return (column_mask{0} | ... |
                (is_asked<Rules, Rules...> || (WithRegions && region_rule<Rules>)
                     ? ask(stored_rule<Index, Rules>::rule, top)
                     : 0U));
    }

private:
    template <class Rule>
    [[nodiscard]] constexpr column_mask ask([[maybe_unused]] const Rule& it,
                                            [[maybe_unused]] const any_placement& top) const {
        if constexpr (has_forbidden<Rule>) return static_cast<column_mask>(it.forbidden(size, top));
        return 0;
    }

    template <class Rule>
    constexpr void take([[maybe_unused]] const Rule& one) {
        if constexpr (region_rule<Rule>) regions = region_maps(size, one.region_of_);
        if constexpr (has_closed<Rule>) {
            for (std::size_t row = 0; row < size; ++row) {
                open[row] &= ~static_cast<column_mask>(one.closed(size, row));
                is_open = is_open && open[row] == whole_row(size);
            }
        }
    }

    /// A given queen attacks upwards too, and may force others. False if no solution is left.
    constexpr bool close_what_is_forced() {
        // Polya's theorem (1918): a torus has solutions only if neither 2 nor 3 divides its size.
        if ((moves & wrapped_diagonals) != 0 && (size % 2 == 0 || size % 3 == 0)) return false;
        position<indexed_puzzle> board(*this);
        if (!board.place_forced(*this) || !board.can_match(has_diagonals(moves))) return false;
        for (std::size_t at = 0; at < size; ++at) open[at] = board.pieces()[at] | board.open_in(at);
        return true;
    }
};

template <rule... Rules>
using puzzle = indexed_puzzle<std::index_sequence_for<Rules...>, Rules...>;

}  // namespace nqueens::detail
