// The four members that only built-in rules have, beyond the `rule` concept. Each is known by a
// type of ours and never by its name alone, so a user's member of the same name means nothing.
#pragma once

#include <nqueens/detail/support/cxx20.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>

namespace nqueens::detail {

/// `built_in` says that the search knows the rule, and need not call its `forbidden`. It names the
/// rule's own type, so that a user's rule cannot inherit the claim.
template <class Rule>
concept built_in = std::same_as<typename Rule::built_in, Rule>;

enum move_change : std::uint8_t {  // each is one bit of a `move_set`
    no_diagonals = 1,
    wrapped_diagonals = 2,
    knight_moves = 4,
    king_moves = 8
};

/// `change` says how the pieces' moves differ from a queen's.
template <class Rule>
concept piece = std::same_as<decltype(Rule::change), const move_change>;

enum class misfit : std::uint8_t { none, size, square, layout, regions };

/// `misfit_at(n)` says why the rule does not fit a board of that size, so that it can be refused.
template <class Rule>
concept may_misfit = requires(const Rule& rule, std::size_t n) {
    { rule.misfit_at(n) } -> std::same_as<misfit>;
};

/// `region_of_` gives the region of each square, from which the search makes its own maps.
template <class Rule>
concept region_rule = built_in<Rule> && requires(const Rule& rule) { rule.region_of_; };

}  // namespace nqueens::detail
