// Checks what a table is asked for, and sends it to one of the two engines.
//
// A bad request must give one error and no more. So each function searches only under an
// `if constexpr`, and returns `auto`: Clang then drops a call that has failed without a word.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <utility>

#include <nqueens/detail/search/slices.hpp>
#include <nqueens/detail/support/fault.hpp>
#include <nqueens/detail/table/builder.hpp>
#include <nqueens/known_counts.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail {

template <std::size_t N>
inline constexpr bool is_table_size = N >= 1 && N <= max_table_size;

template <std::size_t N>
constexpr auto refuse_size() {
    static_assert(is_table_size<N>,
                  "nqueens: a table needs N from 1 to 13; "
                  "up to 32, use search(n) or count_solutions(n)");
    return std::array<placement<N>, 0>{};
}

/// Runs slices until they reach the goal, and returns their indices.
template <until Goal, std::size_t N, auto... Rules>
constexpr auto slices_until() {
    constexpr bool sized = N >= 1 && N <= max_size;
    constexpr bool on_board = !sized || first_fault(N, Rules...) != fault::square_off_board;
    constexpr bool same_size = !sized || first_fault(N, Rules...) != fault::layout_of_other_size;
    static_assert(sized, "nqueens: the board size must be from 1 to 32");
    static_assert(on_board, "nqueens: a given or blocked square is off the board");
    static_assert(same_size, "nqueens: the layout is not N x N, where N is the board size");

    if constexpr (sized && on_board && same_size) {
        constexpr std::size_t last = last_slice<puzzle<N, Rules...>, Goal>();
        static_assert(last != max_slices,
                      "nqueens: this search needs more than 250,000 nodes; "
                      "use search(n, rules...) or count_solutions(n, rules...) at run time");
        return std::make_index_sequence<(last != max_slices ? last + 1 : 0)>{};
    } else {
        return std::index_sequence<>{};
    }
}

// A rule may break the board's symmetry, so only tables without rules go to the fast builder.
template <std::size_t N, auto... Rules>
constexpr auto find_count() {
    if constexpr (sizeof...(Rules) != 0) {
        return count_slices<puzzle<N, Rules...>>(slices_until<until::end, N, Rules...>());
    } else if constexpr (is_table_size<N>) {
        static_assert(solutions_found<N> == published_totals[N - 1],
                      "nqueens: the search disagrees with the published count, OEIS A000170");
        return solutions_found<N>;
    } else {
        return refuse_size<N>().size();
    }
}

template <std::size_t N, std::size_t Count, auto... Rules>
constexpr std::array<placement<N>, Count> find_solutions() {
    if constexpr (Count == 0) {
        return {};
    } else if constexpr (sizeof...(Rules) != 0) {
        return join_slices<puzzle<N, Rules...>>(slices_until<until::end, N, Rules...>());
    } else {
        return unpack_table<N, Count>(lower_half<N>);
    }
}

template <std::size_t N>
constexpr auto find_fundamental() {
    if constexpr (is_table_size<N>) {
        static_assert(least_images<N>.count == published_classes[N - 1],
                      "nqueens: the search disagrees with the published count, OEIS A002562");
        return unpack_table<N, least_images<N>.count>(least_images<N>);
    } else {
        return refuse_size<N>();
    }
}

template <std::size_t N, auto... Rules>
constexpr auto find_first() {
    constexpr bool valid = sizeof...(Rules) != 0 || (N >= 1 && N <= 21);
    static_assert(valid, "nqueens: first_solution needs N from 1 to 21; up to 32, use search(n)");

    if constexpr (valid) {
        return first_in_slices<puzzle<N, Rules...>>(
            slices_until<until::first_solution, N, Rules...>());
    } else {
        return std::optional<placement<N>>{};
    }
}

}  // namespace nqueens::detail
