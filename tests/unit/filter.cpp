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
    constexpr auto& kept = table_of<detail::filter<detail::fixed_puzzle<Size, Rules...>>>;
    constexpr auto table = detail::unpack_kept<Size, detail::count_kept(kept)>(kept);
    CHECK(!table.empty());
    CHECK(copy_of(table) == copy_of(search(Size, Rules...)));
    CHECK(table == solutions<Size, Rules...>);
}

template <std::size_t Size, auto... Rules, class Fixed = detail::fixed_puzzle<Size, Rules...>>
constexpr bool is_searched() {
    return detail::search_settles<Fixed, detail::search_source<Fixed, true>, detail::until::done>();
}

}  // namespace

TEST_CASE("a filtered table equals the search") {
    check_filtered<10, blocked(0, 0), blocked(9, 4)>();
    check_filtered<10, random_puzzle::tight(10, 9, 1), no_touching>();
    check_filtered<10, superqueens>();
    check_filtered<11, toroidal, rooks>();
    check_filtered<9, blocked(8, 0), off_main_diagonal{}>();
    check_filtered<10,
                   regions("AAAAAAAAAB", "ABBBBBBBBB", "CCCCCCCCCC", "DDDDDDDDDD", "EEEEEEEEEE",
                           "FFFFFFFFFF", "GGGGGGGGGG", "HHHHHHHHHH", "IIIIIJJJJJ", "JJJJIIIIII")>();
}

TEST_CASE("a tight puzzle is searched, and an open one filtered") {
    STATIC_REQUIRE(is_searched<13, given(0, 0), given(3, 1), given(6, 9), given(9, 12)>());
    STATIC_REQUIRE(!is_searched<13, blocked(0, 0)>());
}
