// The built-in rules. Each is a value with only public members, so it can be a template argument.
// The `rule` concept, in rule.hpp, says what a rule of your own needs.
//
// The search never calls the `forbidden` of a built-in rule. It is there for a rule of your own
// that wraps one.
#pragma once

#include <concepts>
#include <cstddef>

#include <nqueens/detail/search/moves.hpp>
#include <nqueens/detail/support/fault.hpp>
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

enum class square_is : bool { given, blocked };

/// A rule about one square. Its data is flat, with no base class and no `square`: nvcc and Clang's
/// bytecode interpreter need that of a template argument.
template <square_is Kind>
struct square_rule {
    using built_in = square_rule;

    std::size_t row_;
    std::size_t column_;

    template <integer Row, integer Column>
    constexpr square_rule(Row row, Column column) noexcept
        : row_(to_index(row)), column_(to_index(column)) {}

    /// A template, so that given({1, 2}) has one meaning.
    template <std::same_as<square> Square>
    constexpr explicit square_rule(Square where) noexcept : square_rule(where.row, where.column) {}

    static constexpr column_mask forbidden(std::size_t, const any_placement&) noexcept { return 0; }

    [[nodiscard]] constexpr column_mask closed(std::size_t, std::size_t row) const noexcept {
        if (row != row_) return 0;
        return Kind == square_is::given ? ~column_bit(column_) : column_bit(column_);
    }

    [[nodiscard]] constexpr fault fault_at_size(std::size_t n) const noexcept {
        return row_ < n && column_ < n ? fault::none : fault::square_off_board;
    }
};

/// A rule that changes how the pieces move.
template <move_change Change>
struct piece_rule {
    using built_in = piece_rule;
    static constexpr move_change change = Change;

    /// What the pieces above attack through this change alone.
    static constexpr column_mask forbidden(std::size_t n, const any_placement& above) noexcept {
        return attacks_from(above, no_diagonals | Change, n);
    }
};

}  // namespace detail

/// given(row, column) or given(square): a queen stands on this square.
using given = detail::square_rule<detail::square_is::given>;

/// blocked(row, column) or blocked(square): no queen stands here. Attacks still pass through.
using blocked = detail::square_rule<detail::square_is::blocked>;

/// The pieces attack along diagonals that wrap round the edges of the board, even with `rooks`.
NQUEENS_HIDDEN inline constexpr detail::piece_rule<detail::wrapped_diagonals> toroidal{};

/// The pieces also move as knights.
NQUEENS_HIDDEN inline constexpr detail::piece_rule<detail::knight_moves> superqueens{};

/// Takes the diagonals away: one piece a row and a column. The only rule that adds solutions.
NQUEENS_HIDDEN inline constexpr detail::piece_rule<detail::no_diagonals> rooks{};

/// No two pieces are neighbours, even diagonally. Queens never are, so this matters with `rooks`.
NQUEENS_HIDDEN inline constexpr detail::piece_rule<detail::king_moves> no_touching{};

}  // namespace nqueens
