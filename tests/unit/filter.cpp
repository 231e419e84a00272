// Tables whose search would be long, so that they come from filtering the plain table.
#include <cstddef>
#include <vector>

#include <nqueens/core.hpp>

#include "support/brute_force.hpp"
#include "support/catch.hpp"
#include "support/random_puzzle.hpp"

using namespace nqueens;
using brute_force::copy_of;

namespace {

/// Forbids the main diagonal, and does not compile if it is shown a queen on it.
struct off_main_diagonal {
    static constexpr column_mask forbidden(std::size_t n, const any_placement& above) {
        if (above.size() >= n) throw "asked about a row below the board";
        for (std::size_t row = 0; row < above.size(); ++row) {
            if (above[row] == row) throw "shown a placement that it forbade";
        }
        return 1U << above.size();
    }
};

template <std::size_t Size, auto... Rules>
void check_filtered() {
    using fixed = detail::fixed_puzzle<Size, Rules...>;
    STATIC_REQUIRE(
        !detail::search_settles<fixed, detail::search_for<fixed>, detail::until::done>());
    CHECK(!solutions<Size, Rules...>.empty());
    CHECK(copy_of(solutions<Size, Rules...>) == copy_of(search(Size, Rules...)));
}

}  // namespace

TEST_CASE("a filtered table equals the search") {
    check_filtered<10, blocked(0, 0), blocked(9, 4)>();
    check_filtered<10, random_puzzle::tight(10, 9, 1), no_touching>();
    check_filtered<12, superqueens>();
    check_filtered<11, toroidal, rooks>();
    check_filtered<9, blocked(8, 0), off_main_diagonal{}>();
    check_filtered<10,
                   regions("AAAAAAAAAB", "ABBBBBBBBB", "CCCCCCCCCC", "DDDDDDDDDD", "EEEEEEEEEE",
                           "FFFFFFFFFF", "GGGGGGGGGG", "HHHHHHHHHH", "IIIIIJJJJJ", "JJJJIIIIII")>();
}

TEST_CASE("a tight puzzle is searched, with no plain table built") {
    using fixed = detail::fixed_puzzle<13, given(0, 0), given(3, 1), given(6, 9), given(9, 12)>;
    STATIC_REQUIRE(detail::search_settles<fixed, detail::search_for<fixed>, detail::until::done>());
}
