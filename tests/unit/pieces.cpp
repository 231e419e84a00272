#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <nqueens/core.hpp>

#include "support/brute_force.hpp"
#include "support/catch.hpp"

using namespace nqueens;
using brute_force::copy_of;

namespace {

/// No two pairs of pieces are the same number of rows and columns apart.
struct costas {
    static constexpr column_mask forbidden(std::size_t n, const any_placement& above) {
        const std::size_t row = above.size();
        const std::uint8_t* const at = above.data();
        column_mask repeats = 0;
        for (std::size_t gap = 1; gap < row; ++gap) {
            for (std::size_t top = 0; top + gap < row; ++top) {
                const std::size_t column = std::size_t{at[row - gap]} + at[top + gap] - at[top];
                if (column < n) repeats |= column_mask{1} << column;
            }
        }
        return repeats;
    }
};

template <auto... Rules, std::size_t... Index>
std::vector<std::uint64_t> table_sizes(std::index_sequence<Index...>) {
    return {solutions<Index + 1, Rules...>.size()...};
}

template <auto... Rules>
void check_counts(std::vector<std::uint64_t> published) {
    for (std::size_t n = 1; n <= 11; ++n) CHECK(count_solutions(n, Rules...) == published[n - 1]);
    published.resize(8);
    CHECK(table_sizes<Rules...>(std::make_index_sequence<8>{}) == published);
}

}  // namespace

TEST_CASE("Costas arrays have the counts of OEIS A008404") {
    check_counts<rooks, costas{}>({1, 2, 4, 12, 40, 116, 200, 444, 760, 2160, 4368});
}

TEST_CASE("rooks that do not touch have the counts of OEIS A002464") {
    check_counts<no_touching, rooks>({1, 0, 0, 2, 14, 90, 646, 5242, 47622, 479306, 5296790});
}

TEST_CASE("the order of the rules does not matter") {
    const brute_force::table expected =
        brute_force::solve({.size = 5,
                            .squares = {".....", ".....", "..Q..", ".....", "....."},
                            .diagonals = false,
                            .kings = true});
    CHECK(copy_of(solutions<5, given(2, 2), no_touching, rooks>) == expected);
    CHECK(copy_of(solutions<5, rooks, given(2, 2), rooks, no_touching>) == expected);
    CHECK(*first_solution<5, given(2, 2), rooks> == placement<5>{0, 1, 2, 3, 4});
    CHECK_FALSE(is_solution(*first_solution<5, rooks>));
}
