// The tables. Each is a variable template, so the compiler solves only the ones that you name.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include <nqueens/detail/find_tables.hpp>
#include <nqueens/detail/support/visibility.hpp>
#include <nqueens/known_counts.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rules.hpp>
#include <nqueens/symmetry.hpp>

namespace nqueens {

/// How many solutions there are. N is from 1 to 13, or with rules from 1 to 32.
template <std::size_t N, auto... Rules>
    requires detail::all_rules<decltype(Rules)...>
NQUEENS_HIDDEN inline constexpr std::size_t solution_count = detail::find_count<N, Rules...>();

/// Every solution, in ascending order.
template <std::size_t N, auto... Rules>
    requires detail::all_rules<decltype(Rules)...>
NQUEENS_HIDDEN inline constexpr std::array<placement<N>, solution_count<N, Rules...>> solutions =
    detail::find_solutions<N, solution_count<N, Rules...>, Rules...>();

/// The canonical solution of each symmetry class, in ascending order. N is from 1 to 13.
template <std::size_t N>
NQUEENS_HIDDEN inline constexpr auto fundamental = detail::find_fundamental<N>();

/// The least solution, if any, with no table built. N is from 1 to 21, or with rules from 1 to 32.
template <std::size_t N, auto... Rules>
    requires detail::all_rules<decltype(Rules)...>
NQUEENS_HIDDEN inline constexpr std::optional<placement<N>> first_solution =
    detail::find_first<N, Rules...>();

}  // namespace nqueens
