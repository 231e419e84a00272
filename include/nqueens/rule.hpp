// What the backtracker asks of a rule. Users reach these names through rules.hpp.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include <nqueens/placement.hpp>

namespace nqueens {

/// A set of squares in one row: bit c stands for column c. Bits past the board are ignored.
using column_mask = std::uint32_t;

namespace detail {

template <class Rule>
concept closes_squares = requires(const Rule& rule, std::size_t n, std::size_t row) {
    { rule.closed(n, row) } -> std::convertible_to<column_mask>;
};

/// A misdeclared `closed` must be an error, or the rule would be skipped in silence.
template <class Rule>
concept closed_is_callable_if_present = closes_squares<Rule> || !requires { &Rule::closed; };

}  // namespace detail

/// A rule narrows the solutions. `forbidden` gets the board size and the queens placed so far, and
/// returns the columns that the next row may not use. An optional `closed(n, row)` returns the
/// columns that `row` may never use, which lets the search prune before it gets there.
template <class Rule>
concept rule = requires(const Rule& rule, std::size_t n, const any_placement& above) {
    { rule.forbidden(n, above) } -> std::convertible_to<column_mask>;
} && detail::closed_is_callable_if_present<Rule> && std::copyable<Rule>;

namespace detail {

/// For the types of template arguments, which may be const.
template <class... Types>
concept all_rules = (rule<std::remove_cv_t<Types>> && ...);  // static_assert(rule<T>) says why not

/// A rule that adds moves to the queen: `attacks` gives the squares that one standing in `column`
/// attacks `gap` rows above or below her.
template <class Rule>
concept piece = requires(std::size_t n, std::size_t column, std::size_t gap) {
    { Rule::attacks(n, column, gap) } -> std::same_as<column_mask>;
};

/// Why a board size and some rules do not go together.
enum class fault : std::uint8_t { none, square_off_board, layout_of_other_size };

template <rule Rule>
constexpr fault fault_of(const Rule& rule, [[maybe_unused]] std::size_t n) noexcept {
    if constexpr (requires {
                      { rule.fault_at_size(n) } -> std::same_as<fault>;
                  }) {
        return rule.fault_at_size(n);
    }
    return fault::none;
}

template <rule... Rules>
constexpr bool has_fault([[maybe_unused]] fault which, [[maybe_unused]] std::size_t n,
                         const Rules&... rules) noexcept {
    return ((fault_of(rules, n) == which) || ...);
}

/// One square, or none if `column` is past the widest board.
constexpr column_mask column_bit(std::size_t column) noexcept {
    return column < max_size ? column_mask{1} << column : 0;
}

}  // namespace detail
}  // namespace nqueens
