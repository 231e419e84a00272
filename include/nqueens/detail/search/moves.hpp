// How the pieces move: as queens, unless a rule says otherwise.
#pragma once

#include <cstddef>
#include <cstdint>

#include <nqueens/detail/support/hooks.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail {

/// Changes to a queen's moves. A set has no order, so neither do the rules that make it.
using move_set = unsigned;

constexpr bool has_diagonals(move_set moves) noexcept {
    return (moves & no_diagonals) == 0 || (moves & wrapped_diagonals) != 0;
}

constexpr bool has_jumps(move_set moves) noexcept {
    return (moves & (king_moves | knight_moves)) != 0;
}

constexpr bool adds_to_a_queen(move_set moves) noexcept {
    return (moves & (wrapped_diagonals | knight_moves)) != 0;
}

template <class Rule>
constexpr move_set change_of() {
    if constexpr (piece<Rule>) return Rule::change;
    return 0;
}

template <class... Rules>
constexpr move_set moves_of() {
    return (move_set{0} | ... | change_of<Rules>());
}

/// What a piece in `column` attacks `gap` rows above or below itself, for a gap from 1 to n - 1.
constexpr column_mask attacks(move_set moves, std::size_t n, std::size_t column,
                              std::size_t gap) noexcept {
    const column_mask own = column_mask{1} << column;
    column_mask hit = own;
    if (has_diagonals(moves)) hit |= own << gap | own >> gap;
    if ((moves & wrapped_diagonals) != 0) hit |= own << (n - gap) | own >> (n - gap);
    if ((moves & knight_moves) != 0 && gap <= 2) hit |= own << (3 - gap) | own >> (3 - gap);
    if ((moves & king_moves) != 0 && gap == 1) hit |= own << 1 | own >> 1;
    return hit & whole_row(n);
}

/// What the pieces `above` attack in the next row, apart from their own columns.
constexpr column_mask attacks_from(const any_placement& above, move_set moves,
                                   std::size_t n) noexcept {
    column_mask hit = 0;
    std::size_t gap = above.size();
    for (const std::uint8_t column : above) {
        hit |= attacks(moves, n, column, gap--) ^ column_mask { 1 } << column;
    }
    return hit;
}

}  // namespace nqueens::detail
