#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include <nqueens/core.hpp>

#include "support/brute_force.hpp"
#include "support/catch.hpp"

using namespace nqueens;
using brute_force::copy_of;

namespace {

template <std::size_t N>
void check_tables() {
    CAPTURE(N);
    const brute_force::table expected = brute_force::solve({.size = N});

    // The extra parentheses keep Catch2 from printing thousands of rows on a failure.
    CHECK(solution_count<N> == expected.size());
    CHECK((copy_of(solutions<N>) == expected));
    CHECK((copy_of(packed<N>) == expected));
    CHECK((copy_of(search(N)) == expected));
    CHECK((copy_of(fundamental<N>) == brute_force::only_least_images(expected)));
    REQUIRE(first_solution<N>.has_value() == !expected.empty());
    if (first_solution<N>) CHECK(std::ranges::equal(*first_solution<N>, expected[0]));

    std::vector<std::vector<std::string>> drawn;
    for (const brute_force::columns& queens : expected) {
        auto& rows = drawn.emplace_back(N, std::string(N, '.'));
        for (std::size_t row = 0; row < N; ++row) {
            rows[row][static_cast<std::size_t>(queens[row])] = 'Q';
        }
    }
    CHECK(std::ranges::equal(boards<N>, drawn, std::ranges::equal));
}

}  // namespace

TEST_CASE("every table up to 12 equals the brute force") {
    []<std::size_t... N>(std::index_sequence<N...>) {
        (check_tables<N + 1>(), ...);
    }(std::make_index_sequence<12>{});
}

TEST_CASE("packed iterators jump, compare and run backwards") {
    const auto& table = packed<9>;
    for (std::size_t at = 0; at < table.size(); ++at) {
        const auto found = std::lower_bound(table.begin(), table.end(), solutions<9>[at]);
        REQUIRE(static_cast<std::size_t>(found - table.begin()) == at);
    }
    CHECK(std::equal(std::make_reverse_iterator(table.end()),
                     std::make_reverse_iterator(table.begin()), solutions<9>.rbegin()));

    auto at = 5 + table.begin();
    CHECK(*at++ == table[5]);
    CHECK(*at-- == table[6]);
    CHECK(at[-5] == table.front());
    CHECK(*(table.end() - 1) == table.back());
    CHECK((at < table.end()));
}

TEST_CASE("a row outlives its board") {
    const std::string_view row = to_board(*search(8).begin())[1];
    CHECK(row == "....Q...");
}

TEST_CASE("the widest board draws both edges") {
    placement<32> queens{};
    queens[1] = 31;
    CHECK(to_board(queens)[0] == "Q" + std::string(31, '.'));
    CHECK(to_board(queens)[1] == std::string(31, '.') + "Q");
}

TEST_CASE("to_board refuses a column off the board") {
    CHECK_THROWS_WITH(to_board(placement<2>{0, 2}), "nqueens: a column is off the board");
    CHECK_THROWS_AS(to_board(std::vector{0, -1}), std::exception);
}
