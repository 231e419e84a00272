// The tables. Each is a variable template, so the compiler solves only the ones that you name.
// To see how solutions<8> comes about, read detail/table/plain_table.hpp next.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <type_traits>

#include <nqueens/detail/ruled/ruled_table.hpp>
#include <nqueens/detail/support/visibility.hpp>
#include <nqueens/detail/table/plain_table.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rules.hpp>
#include <nqueens/symmetry.hpp>

namespace nqueens {
namespace detail {

template <std::size_t Size, auto... Rules>
using table_for =
    std::conditional_t<sizeof...(Rules) == 0, plain_table<Size>, ruled_table<Size, Rules...>>;

/// solution_count, without a variable that a debug build might keep: see evaluated.hpp.
template <std::size_t Size, auto... Rules>
constexpr auto count_for() {
    return table_for<Size, Rules...>::count();
}

}  // namespace detail

/// How many solutions there are. The size is from 1 to 13, or with rules from 1 to 32.
template <std::size_t Size, auto... Rules>
    requires detail::all_rules<decltype(Rules)...>
NQUEENS_HIDDEN inline constexpr std::size_t solution_count = detail::count_for<Size, Rules...>();

/// Every solution, in ascending order.
template <std::size_t Size, auto... Rules>
    requires detail::all_rules<decltype(Rules)...>
NQUEENS_HIDDEN inline constexpr std::array<placement<Size>, detail::count_for<Size, Rules...>()>
    solutions =
        detail::table_for<Size, Rules...>::template rows<detail::count_for<Size, Rules...>()>();

/// The canonical solution of each symmetry class, in ascending order. The size is from 1 to 13.
template <std::size_t Size>
NQUEENS_HIDDEN inline constexpr auto fundamental = detail::plain_table<Size>::fundamental_rows();

/// The least solution, if any. It comes from the lazy search, which can stop there. The size is
/// from 1 to 21, or with rules from 1 to 32.
template <std::size_t Size, auto... Rules>
    requires detail::all_rules<decltype(Rules)...>
NQUEENS_HIDDEN inline constexpr std::optional<placement<Size>> first_solution =
    detail::ruled_table<Size, Rules...>::first();

}  // namespace nqueens
