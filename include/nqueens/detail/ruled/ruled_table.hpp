// Tables with rules. A rule may break the board's symmetry, so the builder cannot make these by
// itself. They come from the search or from the filter, and this is the one place that knows both:
//
//   No plain table to filter (N past 13, or rooks)   the full search, within its budget
//   Otherwise                                        a trial search, and then the filter
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include <nqueens/detail/arguments/misfit.hpp>
#include <nqueens/detail/ruled/filter.hpp>
#include <nqueens/detail/ruled/search_source.hpp>
#include <nqueens/detail/search/moves.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/stepwise.hpp>

namespace nqueens::detail {

using stepping::until;

template <class Fixed>
concept can_filter = Fixed::size <= max_table_size && has_diagonals(Fixed::type::moves);

/// Whether the search got its answer. Giving up is an error only where there is no filter.
template <class Fixed, class Search, until Goal>
constexpr auto search_settles() {
    constexpr auto& last = stepping::last_slice<Search, Goal>();
    constexpr bool settled = last.source.at_end || (Goal == until::first_value && last.total != 0);
    static_assert(settled || can_filter<Fixed>,
                  "nqueens: this search needs more than 250,000 nodes; "
                  "use search(n, rules...) or count_solutions(n, rules...) at run time");
    return settled;
}

/// As in plain_table, `if constexpr` and `auto` see to it that a bad request gives one error.
template <std::size_t Size, auto... Rules>
class ruled_table {
    using fixed = fixed_puzzle<Size, Rules...>;
    using source = search_source<fixed, can_filter<fixed>>;
    // These are table_of, without its variable: see evaluated.hpp.
    using searched = stepping::joined<source>;
    using filtered = stepping::joined<filter<fixed>>;

    static constexpr auto fits() {
        constexpr bool in_reach = sizeof...(Rules) != 0 || (Size >= 1 && Size <= 21);
        static_assert(in_reach,
                      "nqueens: first_solution needs N from 1 to 21; up to 32, use search(n)");
        constexpr misfit why = in_reach ? first_misfit(Size, Rules...) : misfit::none;
        static_assert(why != misfit::size, "nqueens: the board size must be from 1 to 32");
        static_assert(why != misfit::square, "nqueens: a given or blocked square is off the board");
        static_assert(why != misfit::layout,
                      "nqueens: the layout is not N x N, where N is the board size");
        static_assert(why != misfit::regions,
                      "nqueens: the regions are not N x N, where N is the board size");
        // A wrapped rule shows its misfit only once the puzzle is made.
        if constexpr (in_reach && why == misfit::none) return evaluates<fixed>;
        return false;
    }

public:
    static constexpr auto count() {
        if constexpr (fits()) {
            if constexpr (search_settles<fixed, source, until::done>()) {
                return stepping::checked_count<source>();
            } else if constexpr (can_filter<fixed>) {
                return count_kept(evaluated<filtered>());
            }
        }
        return std::size_t{0};
    }

    template <std::size_t Count>
    static constexpr std::array<placement<Size>, Count> rows() {
        if constexpr (Count == 0) {
            return {};
        } else if constexpr (search_settles<fixed, source, until::done>()) {
            return searched::run();
        } else {
            return unpack_kept<Size, Count>(evaluated<filtered>());
        }
    }

    /// The first solution seldom lies far, so this always tries the full search.
    static constexpr auto first() {
        using result = std::optional<placement<Size>>;
        if constexpr (fits()) {
            if constexpr (search_settles<fixed, search_source<fixed>, until::first_value>()) {
                return stepping::first<search_source<fixed>>();
            } else if constexpr (can_filter<fixed>) {
                if constexpr (count() != 0) return result(rows<count()>()[0]);
            }
        }
        return result();
    }
};

}  // namespace nqueens::detail
