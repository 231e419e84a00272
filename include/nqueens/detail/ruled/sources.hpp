// The search at compile time, as `stepwise` sources. Both give up when their budget is spent.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include <nqueens/detail/search/backtracker.hpp>
#include <nqueens/detail/search/guided_search.hpp>
#include <nqueens/detail/search/moves.hpp>
#include <nqueens/detail/search/puzzle.hpp>
#include <nqueens/placement.hpp>

namespace nqueens::detail {

/// A board size and its rules, as one type.
template <std::size_t Size, auto... Rules>
struct fixed_puzzle {
    using type = puzzle<std::remove_cvref_t<decltype(Rules)>...>;
    static constexpr std::size_t size = Size;
    static constexpr type value{Size, Rules...};
};

inline constexpr std::uint32_t max_nodes = 250'000;

/// The budget for all other work, in the look-ahead's units. It is less where a unit or a node
/// takes longer, so that every search gives up after about the same time.
constexpr std::uint32_t max_effort(move_set moves, bool has_regions) noexcept {
    if (adds_to_a_queen(moves)) return 400'000;
    return has_diagonals(moves) && !has_regions ? 1'400'000 : 1'000'000;
}

/// A node takes the evaluator about three times as long on a board with regions.
template <class Fixed>
inline constexpr std::uint32_t node_weight = Fixed::type::has_regions ? 3 : 1;

// So a slice has 1,000 nodes, which leaves a user's rule about 1,000 of Clang's steps for each.
inline constexpr std::uint32_t nodes_per_step = 25;
inline constexpr std::size_t search_steps_per_slice = 40;

/// The backtracker and its look-ahead.
template <class Fixed>
struct full_search {
    static constexpr std::size_t steps_per_slice = search_steps_per_slice;

    guided_search<typename Fixed::type> search{Fixed::value};
    /// Writing a solution out is work too, and rooks reach one every third node.
    std::uint32_t written = 0;
    bool at_end = false;

    static constexpr bool queens = has_diagonals(Fixed::type::moves);
    static constexpr std::uint32_t budget =
        max_effort(Fixed::type::moves, Fixed::type::has_regions);

    [[nodiscard]] constexpr bool has_effort_left() const {
        return search.effort() + written < budget;
    }

    /// With no effort left, queens go on without the look-ahead: they are promised all their nodes.
    [[nodiscard]] constexpr bool done() const {
        return at_end || search.nodes() * node_weight<Fixed> > max_nodes ||
               (!queens && !has_effort_left());
    }

    constexpr std::optional<placement<Fixed::size>> step() {
        if (search.wants_a_look() && has_effort_left()) {
            search.look(Fixed::value);
            return std::nullopt;
        }
        const stopped where = search.walk(Fixed::value, nodes_per_step);
        at_end = where == stopped::at_end;
        if (where != stopped::at_solution) return std::nullopt;
        written += 8 + (2 * Fixed::size);
        return to_placement<Fixed::size>(search.queens());
    }
};

/// The backtracker alone, for as long as it looks likely to finish within `Nodes`.
template <class Fixed, std::uint32_t Nodes>
struct trial_search {
    static constexpr std::size_t steps_per_slice = search_steps_per_slice;
    static constexpr std::uint32_t head_start = 1000 + (Nodes / 16);

    backtracker<typename Fixed::type> search{Fixed::value};
    std::uint32_t used = 0;
    std::uint32_t allowed = head_start;
    bool at_end = false;

    [[nodiscard]] constexpr bool done() const { return at_end || used >= allowed; }

    constexpr std::optional<placement<Fixed::size>> step() {
        std::uint32_t unused = nodes_per_step;
        const stopped where = search.advance(Fixed::value, unused);
        at_end = where == stopped::at_end;
        used += (nodes_per_step - unused) * node_weight<Fixed>;
        if (used >= allowed) allowed = head_start + earned();
        if (where != stopped::at_solution) return std::nullopt;
        return to_placement<Fixed::size>(search.queens(Fixed::size));
    }

    /// The share of `Nodes` for the part of the search that is behind it. With the top queen on the
    /// third of ten open squares, that is two tenths, and the next row divides the third tenth.
    [[nodiscard]] constexpr std::uint32_t earned() const {
        std::uint32_t sum = 0;
        std::uint32_t share = Nodes;
        const any_placement queens = search.queens(search.next_row());
        for (std::size_t row = 0; row < queens.size(); ++row) {
            const column_mask open = Fixed::value.open[row];
            const column_mask passed = open & (column_bit(queens[row]) - 1);
            share /= static_cast<std::uint32_t>(std::popcount(open));
            sum += share * static_cast<std::uint32_t>(std::popcount(passed));
        }
        return sum;
    }
};

}  // namespace nqueens::detail
