// The library's idea, in one file. solutions<8> comes about in three steps:
//   1. A backtracking search runs in the compiler, and leaves its finds in `lower_half`.
//   2. A static_assert holds their number against the published count.
//   3. That number becomes the size of a std::array, and the finds are written into it.
//
// A bad size must give one error and no more. So the search is named only under an `if constexpr`,
// in a function that returns `auto`: Clang then drops a call that has failed, and says no more.
#pragma once

#include <array>
#include <cstddef>

#include <nqueens/detail/table/builder.hpp>
#include <nqueens/known_counts.hpp>
#include <nqueens/placement.hpp>

namespace nqueens::detail {

template <std::size_t Size>
inline constexpr bool is_table_size = Size >= 1 && Size <= max_table_size;

template <std::size_t Size>
struct plain_table {
    static constexpr auto count() {
        if constexpr (is_table_size<Size>) {
            static_assert(solutions_found<Size> == published_totals[Size - 1],
                          "nqueens: the search disagrees with the published count, OEIS A000170");
            return solutions_found<Size>;
        } else {
            return refuse_size();
        }
    }

    template <std::size_t Count>
    static constexpr std::array<placement<Size>, Count> rows() {
        if constexpr (Count == 0) {
            return {};
        } else {
            return unpack_table<Size, Count>(lower_half<Size>);
        }
    }

    /// The same three steps, for one solution of each symmetry class.
    static constexpr auto fundamental_rows() {
        if constexpr (is_table_size<Size>) {
            static_assert(least_images<Size>.count == published_classes[Size - 1],
                          "nqueens: the search disagrees with the published count, OEIS A002562");
            return unpack_table<Size, least_images<Size>.count>(least_images<Size>);
        } else {
            return std::array<placement<Size>, refuse_size()>{};
        }
    }

private:
    /// Gives the error, and then a count of 0 for the compiler to go on with.
    static constexpr auto refuse_size() {
        static_assert(is_table_size<Size>,
                      "nqueens: a table needs N from 1 to 13; "
                      "up to 32, use search(n) or count_solutions(n)");
        return std::size_t{0};
    }
};

}  // namespace nqueens::detail
