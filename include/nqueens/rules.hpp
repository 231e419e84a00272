// The built-in rules. Each is a value with only public members, so it can be a template argument.
// The `rule` concept, in rule.hpp, says what a rule of your own needs.
//
// A rule that wraps one of these must forward `forbidden`, and `closed` where there is one. It
// cannot forward `rooks`, which opens squares.
#pragma once

#include <concepts>
#include <cstddef>

#include <nqueens/detail/arguments/misfit.hpp>
#include <nqueens/detail/search/moves.hpp>
#include <nqueens/detail/support/hooks.hpp>
#include <nqueens/detail/support/integer.hpp>
#include <nqueens/detail/support/refuse.hpp>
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

inline namespace NQUEENS_ERROR_MODE {

/// The search has checked a rule's square already, unless a user's rule wraps that one.
constexpr void check_square_fits(misfit why) {
    explain(why, [why](const char* message) {
        refuse_unless<bad_placement>(why == misfit::none, message);
    });
}

}  // namespace NQUEENS_ERROR_MODE
}  // namespace detail

// These two share no base class: nvcc and Clang's bytecode interpreter need their data flat to take
// them as template arguments. Square is a parameter so that given({1, 2}) has one meaning.

/// given(row, column) or given(square): a queen stands on this square.
struct given {
    template <detail::integer Row, detail::integer Column>
    constexpr given(Row row, Column column) noexcept
        : row_(detail::to_index(row)), column_(detail::to_index(column)) {}
    template <std::same_as<square> Square>
    constexpr explicit given(Square where) noexcept : given(where.row, where.column) {}

    using built_in = given;
    static constexpr column_mask forbidden(std::size_t, const any_placement&) noexcept { return 0; }
    [[nodiscard]] NQUEENS_MAY_REFUSE constexpr column_mask closed(std::size_t n,
                                                                  std::size_t row) const {
        detail::check_square_fits(misfit_at(n));
        return row == row_ ? ~detail::column_bit(column_) : 0;
    }
    [[nodiscard]] constexpr detail::misfit misfit_at(std::size_t n) const noexcept {
        return row_ < n && column_ < n ? detail::misfit::none : detail::misfit::square;
    }

    std::size_t row_;
    std::size_t column_;
};

/// blocked(row, column) or blocked(square): no queen stands here. Attacks still pass through.
struct blocked {
    template <detail::integer Row, detail::integer Column>
    constexpr blocked(Row row, Column column) noexcept
        : row_(detail::to_index(row)), column_(detail::to_index(column)) {}
    template <std::same_as<square> Square>
    constexpr explicit blocked(Square where) noexcept : blocked(where.row, where.column) {}

    using built_in = blocked;
    static constexpr column_mask forbidden(std::size_t, const any_placement&) noexcept { return 0; }
    [[nodiscard]] NQUEENS_MAY_REFUSE constexpr column_mask closed(std::size_t n,
                                                                  std::size_t row) const {
        detail::check_square_fits(misfit_at(n));
        return row == row_ ? detail::column_bit(column_) : 0;
    }
    [[nodiscard]] constexpr detail::misfit misfit_at(std::size_t n) const noexcept {
        return row_ < n && column_ < n ? detail::misfit::none : detail::misfit::square;
    }

    std::size_t row_;
    std::size_t column_;
};

/// The pieces attack along diagonals that wrap round the edges of the board, even with `rooks`.
NQUEENS_HIDDEN inline constexpr detail::piece_rule<detail::wrapped_diagonals> toroidal{};

/// The pieces also move as knights.
NQUEENS_HIDDEN inline constexpr detail::piece_rule<detail::knight_moves> superqueens{};

/// Takes the diagonals away: one piece a row and a column. The only rule that adds solutions.
NQUEENS_HIDDEN inline constexpr detail::piece_rule<detail::no_diagonals> rooks{};

/// No two pieces are neighbours, even diagonally. Queens never are, so this matters with `rooks`.
NQUEENS_HIDDEN inline constexpr detail::piece_rule<detail::king_moves> no_touching{};

}  // namespace nqueens
