// The built-in rules. Each is a value with only public members, so it can be a template argument.
// The `rule` concept, in rule.hpp, says what a rule of your own needs.
#pragma once

#include <cstddef>

#include <nqueens/detail/support/integer.hpp>
#include <nqueens/detail/support/visibility.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens {

/// Both count from 0, from the top left.
struct square {
    std::size_t row = 0;
    std::size_t column = 0;

    friend constexpr bool operator==(const square&, const square&) = default;
};

namespace detail {

/// A rule about one square. It has its say before the search, and none during it.
struct square_rule {
    square where;

    template <integer Row, integer Column>
    constexpr square_rule(Row row, Column column) noexcept
        : where{.row = to_index(row), .column = to_index(column)} {}

    static constexpr column_mask forbidden(std::size_t, const any_placement&) noexcept { return 0; }

    [[nodiscard]] constexpr fault fault_at_size(std::size_t n) const noexcept {
        return where.row < n && where.column < n ? fault::none : fault::square_off_board;
    }
};

/// The rule of a piece that attacks up to `Reach` rows away: keep off what those above attack.
template <class Piece, std::size_t Reach>
struct piece_rule {  // NOLINT(bugprone-crtp-constructor-accessibility): a rule is an aggregate
    static constexpr column_mask forbidden(std::size_t n, const any_placement& above) noexcept {
        column_mask attacked = 0;
        const std::size_t row = above.size();
        for (std::size_t gap = 1; gap <= row && gap <= Reach; ++gap) {
            attacked |= Piece::attacks(n, above[row - gap], gap);
        }
        return attacked;
    }
};

struct toroidal_rule : piece_rule<toroidal_rule, max_size> {
    static constexpr column_mask attacks(std::size_t n, std::size_t column,
                                         std::size_t gap) noexcept {
        return column_mask{1} << (column + gap) % n | column_mask{1} << (column + n - gap) % n;
    }
};

struct superqueens_rule : piece_rule<superqueens_rule, 2> {
    static constexpr column_mask attacks(std::size_t, std::size_t column,
                                         std::size_t gap) noexcept {
        const column_mask queen = column_mask{1} << column;
        return gap > 2 ? 0 : queen << (3 - gap) | queen >> (3 - gap);
    }
};

}  // namespace detail

/// given(row, column): a queen stands on this square.
struct given : detail::square_rule {
    using square_rule::square_rule;

    [[nodiscard]] constexpr column_mask closed(std::size_t, std::size_t row) const noexcept {
        return row == where.row ? ~detail::column_bit(where.column) : 0;
    }
};

/// blocked(row, column): no queen stands on this square. Attacks still pass through it.
struct blocked : detail::square_rule {
    using square_rule::square_rule;

    [[nodiscard]] constexpr column_mask closed(std::size_t, std::size_t row) const noexcept {
        return row == where.row ? detail::column_bit(where.column) : 0;
    }
};

/// Diagonals wrap round the edges of the board.
NQUEENS_HIDDEN inline constexpr detail::toroidal_rule toroidal{};

/// Queens also move as knights.
NQUEENS_HIDDEN inline constexpr detail::superqueens_rule superqueens{};

}  // namespace nqueens
