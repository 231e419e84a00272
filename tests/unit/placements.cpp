#include <algorithm>
#include <array>
#include <cstdint>
#include <exception>
#include <forward_list>
#include <numeric>
#include <vector>

#include <nqueens/placement.hpp>
#include <nqueens/symmetry.hpp>

#include "support/brute_force.hpp"
#include "support/catch.hpp"

using namespace nqueens;

TEST_CASE("is_solution and canonical agree with the brute force on every permutation of 7") {
    const brute_force::table expected = brute_force::solve({.size = 7});
    std::vector<int> queens(7);
    std::iota(queens.begin(), queens.end(), 0);
    do {
        REQUIRE(is_solution(queens) == std::ranges::binary_search(expected, queens));
        REQUIRE(std::ranges::equal(canonical(queens), brute_force::least_image(queens)));
    } while (std::ranges::next_permutation(queens).found);
}

TEST_CASE("is_solution takes any integers, and never narrows them") {
    CHECK(is_solution(std::forward_list<short>{1, 3, 0, 2}));
    CHECK_FALSE(is_solution({1, 3, 0, 0}));
    CHECK_FALSE(is_solution({2, 4, 1, 3}));
    CHECK_FALSE(is_solution({0, 2, -1, 1}));
    CHECK_FALSE(is_solution(std::vector<std::int64_t>{1, 3, 0, (std::int64_t{1} << 32) + 2}));
    CHECK_FALSE(is_solution(std::vector<int>{}));

    // A knight's walk solves any size that neither 2 nor 3 divides.
    std::vector<std::size_t> large(301);
    for (std::size_t row = 0; row < 301; ++row) large[row] = 2 * row % 301;
    CHECK(is_solution(large));
    std::swap(large[0], large[2]);
    CHECK_FALSE(is_solution(large));
}

TEST_CASE("any_placement compares as a sequence") {
    const any_placement queens{1, 3, 0, 2};
    CHECK(queens == placement<4>{1, 3, 0, 2});
    CHECK(queens < any_placement{2, 0, 3, 1});
    CHECK(queens > any_placement{1, 3, 0});
    CHECK(queens != any_placement{1, 3, 0, 2, 0});
    CHECK(any_placement{}.empty());
}

TEST_CASE("any_placement compares with integers that are no columns") {
    const any_placement queens{1, 3, 0, 2};
    CHECK(queens != std::array{1, 3, -1, 2});
    CHECK(queens > std::array{1, 3, -1, 2});
    CHECK(std::array{1, 3, 0, 258} != queens);
    CHECK(queens < std::array{1, 3, 0, 258});
    CHECK(queens < std::vector<int>(33, 1 << 20));
    CHECK(queens < std::vector{1, 3, 0, 2, -1});
    CHECK(queens > std::vector{1, 3, 0});
    CHECK(std::vector<long>{1, 3, 0, 2} == queens);
}

TEST_CASE("what is no placement is refused") {
    const char* const message = "nqueens: a placement holds up to 32 columns, each from 0 to 31";
    CHECK(any_placement(std::vector<int>(32)).size() == 32);
    CHECK_THROWS_WITH(any_placement(std::vector<int>(33)), message);
    CHECK_THROWS_WITH((any_placement{0, 257}), message);
    CHECK_THROWS_AS(canonical(placement<3>{0, 0, 1}), std::exception);
    CHECK_THROWS_AS(canonical(placement<3>{0, 1, 3}), bad_placement);
    CHECK_THROWS_AS(canonical({0, -1}), bad_placement);
}
