// What the search asks of a rule. rules.hpp has the built-in ones.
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
concept has_forbidden = requires(const Rule& rule, std::size_t n, const any_placement& above) {
    { rule.forbidden(n, above) } -> std::convertible_to<column_mask>;
};

template <class Rule>
concept has_closed = requires(const Rule& rule, std::size_t n, std::size_t row) {
    { rule.closed(n, row) } -> std::convertible_to<column_mask>;
};

// Each is optional, but one that is there and declared wrongly must be an error. Otherwise the
// search would skip it in silence.

/// A class that has both, and stands in for a rule that needs only the other one.
struct any_rule {
    static constexpr column_mask forbidden(std::size_t, const any_placement&) { return 0; }
    static constexpr column_mask closed(std::size_t, std::size_t) { return 0; }
};

/// If `Rule` has a `forbidden` of any kind, even a private one, the name is ambiguous here.
template <class Rule>
struct beside_any_rule : Rule, any_rule {};

// A member template has no address, so a call is tried as well as the name.
template <class Rule>
concept names_forbidden = requires { &Rule::forbidden; };
template <class Rule>
concept calls_forbidden =
    requires(Rule rule, std::size_t n, any_placement above) { rule.forbidden(n, above); };
template <class Rule>
concept leaves_forbidden_free = requires { &beside_any_rule<Rule>::forbidden; };

template <class Rule>
concept needs_forbidden =
    has_forbidden<Rule> || !has_closed<Rule> || names_forbidden<Rule> || calls_forbidden<Rule> ||
    (std::is_class_v<Rule> && !std::is_final_v<Rule> && !leaves_forbidden_free<Rule>);

template <class Rule>
concept names_closed = requires { &Rule::closed; };
template <class Rule, class... Arguments>
concept calls_closed = requires(Rule rule, Arguments... arguments) { rule.closed(arguments...); };

/// A private `closed` is the rule's own business.
template <class Rule>
concept needs_closed = names_closed<Rule> || calls_closed<Rule, std::size_t, std::size_t> ||
                       calls_closed<Rule, std::size_t>;

template <bool Needed, class Rule>
using if_needed = std::conditional_t<Needed, Rule, any_rule>;

}  // namespace detail

/// A rule has one or both of these, const or static:
///   forbidden(n, above)   the columns that the next row may not use, given the queens above it
///   closed(n, row)        the columns that `row` may never use, which lets the search look ahead
/// There is no `||` here, because GCC would then not say which call is invalid.
template <class Rule>
concept rule =
    detail::has_forbidden<detail::if_needed<detail::needs_forbidden<Rule>, Rule>> &&
    detail::has_closed<detail::if_needed<detail::needs_closed<Rule>, Rule>> && std::copyable<Rule>;

namespace detail {

/// For the types of template arguments, which may be const, and on nvcc references.
template <class... Types>
concept all_rules = (rule<std::remove_cvref_t<Types>> && ...);  // static_assert(rule<R>) says why

}  // namespace detail
}  // namespace nqueens
