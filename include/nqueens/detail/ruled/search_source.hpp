// The search at compile time, as a `stepwise` source that gives up when its budget is spent.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include <nqueens/detail/search/guided_search.hpp>
#include <nqueens/detail/search/puzzle.hpp>
#include <nqueens/detail/search/tuning.hpp>
#include <nqueens/detail/support/evaluated.hpp>
#include <nqueens/placement.hpp>

namespace nqueens::detail {

/// A board size and its rules, as one type. Here and below, a static data member would leave bytes
/// behind: see evaluated.hpp.
template <std::size_t Size, auto... Rules>
struct fixed_puzzle {
    using type = puzzle<std::remove_cvref_t<decltype(Rules)>...>;
    enum : std::size_t { size = Size };  // NOLINT(performance-enum-size)
    static constexpr type run() { return type{Size, Rules...}; }
    static constexpr const type& value() { return evaluated<fixed_puzzle>(); }
};

/// A trial has no look-ahead, and goes on only while it looks likely to be quicker than the filter.
template <class Fixed, bool Trial = false>
struct search_source {
    enum : std::uint8_t { steps_per_slice = search_steps_per_slice };
    using kind = typename Fixed::type;

    guided_search<kind> search{Fixed::value()};
    std::uint32_t allowed = Trial ? head_start(Fixed::size) : max_nodes;
    std::uint32_t written = 0;  // the effort of writing solutions out
    bool at_end = false;
    bool spent = false;

    [[nodiscard]] constexpr bool done() const { return at_end || spent; }

    constexpr std::optional<placement<Fixed::size>> step() {
        if constexpr (!Trial) {
            // Once the effort is spent, a search for queens goes on without the look-ahead. One for
            // rooks stops, since writing out its many solutions is most of its work.
            const bool effort_left =
                search.effort() + written < max_effort(kind::moves, kind::has_regions);
            spent = !effort_left && !has_diagonals(kind::moves);
            if (spent || (effort_left && search.look(Fixed::value()))) return std::nullopt;
        }
        const stopped where = search.walk(Fixed::value(), nodes_per_step);
        const std::uint64_t used = search.nodes() * (kind::has_regions ? region_nodes : 1);
        if (Trial && used > allowed) allowed = head_start(Fixed::size) + earned();
        at_end = where == stopped::at_end;
        spent = used > allowed;
        if (where != stopped::at_solution) return std::nullopt;
        written += effort_to_write(Fixed::size);
        return to_placement<Fixed::size>(search.queens());
    }

    /// The nodes that a trial may have used by now: `trial_nodes`, times the part of the search
    /// that is done. With the top queen on the third of ten open squares, two tenths are done. If
    /// the next queen is on the second of five, add one fifth of a tenth, and so on down the rows.
    [[nodiscard]] constexpr std::uint32_t earned() const {
        std::uint32_t sum = 0;
        std::uint32_t share = trial_nodes(Fixed::size);
        const any_placement queens = search.top_queens();
        for (std::size_t row = 0; row < queens.size(); ++row) {
            const column_mask open = Fixed::value().open[row];
            const column_mask passed = open & (column_bit(queens[row]) - 1);
            share /= static_cast<std::uint32_t>(std::popcount(open));
            sum += share * static_cast<std::uint32_t>(std::popcount(passed));
        }
        return sum;
    }
};

}  // namespace nqueens::detail
