// The tables. Each is a variable template, so the compiler solves only the ones that you name.
//
// solutions<8> comes about in three steps, which are the next three functions in this file:
//   1. The builder (detail/table/builder.hpp) searches, and keeps each solution as one integer.
//   2. A static_assert holds their number against the published count.
//   3. That number becomes the size of a std::array, and the solutions are written into it.
//
// Tables with rules take another road, in detail/rule_tables.hpp.
//
// A bad request must give one error and no more. So each function searches only under an
// `if constexpr`, and returns `auto`: Clang then drops a call that has failed without a word.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include <nqueens/detail/rule_tables.hpp>
#include <nqueens/detail/support/visibility.hpp>
#include <nqueens/detail/table/builder.hpp>
#include <nqueens/known_counts.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rules.hpp>
#include <nqueens/symmetry.hpp>

namespace nqueens {
namespace detail {

template <std::size_t Size>
inline constexpr bool is_table_size = Size >= 1 && Size <= max_table_size;

template <std::size_t Size>
constexpr auto refuse_size() {
    static_assert(is_table_size<Size>,
                  "nqueens: a table needs N from 1 to 13; "
                  "up to 32, use search(n) or count_solutions(n)");
    return std::array<placement<Size>, 0>{};
}

template <std::size_t Size, auto... Rules>
constexpr auto find_count() {
    if constexpr (sizeof...(Rules) != 0) {
        return count_with_rules<Size, Rules...>();
    } else if constexpr (is_table_size<Size>) {
        static_assert(solutions_found<Size> == published_totals[Size - 1],
                      "nqueens: the search disagrees with the published count, OEIS A000170");
        return solutions_found<Size>;
    } else {
        return refuse_size<Size>().size();
    }
}

template <std::size_t Size, std::size_t Count, auto... Rules>
constexpr std::array<placement<Size>, Count> find_solutions() {
    if constexpr (Count == 0) {
        return {};
    } else if constexpr (sizeof...(Rules) != 0) {
        return table_with_rules<fixed_puzzle<Size, Rules...>, Count>();
    } else {
        return unpack_table<Size, Count>(lower_half<Size>);
    }
}

template <std::size_t Size>
constexpr auto find_fundamental() {
    if constexpr (is_table_size<Size>) {
        static_assert(least_images<Size>.count == published_classes[Size - 1],
                      "nqueens: the search disagrees with the published count, OEIS A002562");
        return unpack_table<Size, least_images<Size>.count>(least_images<Size>);
    } else {
        return refuse_size<Size>();
    }
}

template <std::size_t Size, auto... Rules>
constexpr auto find_first() {
    constexpr bool valid = sizeof...(Rules) != 0 || (Size >= 1 && Size <= 21);
    static_assert(valid, "nqueens: first_solution needs N from 1 to 21; up to 32, use search(n)");

    if constexpr (valid) {
        return first_with_rules<Size, Rules...>();
    } else {
        return std::optional<placement<Size>>{};
    }
}

}  // namespace detail

/// How many solutions there are. The size is from 1 to 13, or with rules from 1 to 32.
template <std::size_t Size, auto... Rules>
    requires detail::all_rules<decltype(Rules)...>
NQUEENS_HIDDEN inline constexpr std::size_t solution_count = detail::find_count<Size, Rules...>();

/// Every solution, in ascending order.
template <std::size_t Size, auto... Rules>
    requires detail::all_rules<decltype(Rules)...>
NQUEENS_HIDDEN inline constexpr std::array<placement<Size>, solution_count<Size, Rules...>>
    solutions = detail::find_solutions<Size, solution_count<Size, Rules...>, Rules...>();

/// The canonical solution of each symmetry class, in ascending order. The size is from 1 to 13.
template <std::size_t Size>
NQUEENS_HIDDEN inline constexpr auto fundamental = detail::find_fundamental<Size>();

/// The least solution, if any. The size is from 1 to 21, or with rules from 1 to 32.
template <std::size_t Size, auto... Rules>
    requires detail::all_rules<decltype(Rules)...>
NQUEENS_HIDDEN inline constexpr std::optional<placement<Size>> first_solution =
    detail::find_first<Size, Rules...>();

}  // namespace nqueens
