#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <ranges>
#include <stdexcept>
#include <type_traits>
#include <vector>

#include <nqueens/construct.hpp>
#include <nqueens/placement.hpp>

#include "support/catch.hpp"

using namespace nqueens;

namespace {

using view = decltype(construct_solution(8));
static_assert(std::ranges::view<view> && std::ranges::borrowed_range<view>);
static_assert(std::ranges::random_access_range<view> && std::ranges::sized_range<view>);
static_assert(std::is_same_v<std::ranges::range_value_t<view>, std::size_t>);
static_assert(sizeof(view) == sizeof(std::size_t));

static_assert(is_solution(construct_solution(100)));
static_assert(construct_solution(1'000'000)[499'999] == 999'999);
static_assert(std::ranges::equal(construct_solution(8),
                                 std::array{1U, 3U, 5U, 7U, 2U, 0U, 6U, 4U}));

// A constant expression cannot read through an iterator that dangles.
constexpr auto orphan = construct_solution(9).begin();
static_assert(orphan[0] == 3 && orphan[8] == 2);

/// Whether the queens of `rows` are on the board and at peace. It sorts, where is_solution would
/// compare every pair.
bool at_peace(view queens, const std::vector<std::size_t>& rows) {
    std::array<std::vector<std::size_t>, 3> lines;
    for (const std::size_t row : rows) {
        if (queens[row] >= queens.size()) return false;
        lines[0].push_back(queens[row]);
        lines[1].push_back(queens[row] + row);
        lines[2].push_back(queens[row] - row);
    }
    return std::ranges::all_of(lines, [](std::vector<std::size_t>& taken) {
        std::ranges::sort(taken);
        return std::ranges::adjacent_find(taken) == taken.end();
    });
}

}  // namespace

TEST_CASE("construct_solution solves every size up to 200 that has a solution") {
    for (std::size_t n = 1; n <= 200; ++n) {
        CAPTURE(n);
        const view queens = construct_solution(n);
        if (n == 2 || n == 3) {
            REQUIRE(queens.empty());
            REQUIRE(queens.begin() == queens.end());
        } else {
            REQUIRE(queens.size() == n);
            REQUIRE(is_solution(queens));
            REQUIRE(queens.front() == *queens.begin());
            REQUIRE(queens.back() == *(queens.end() - 1));
        }
    }
}

TEST_CASE("construct_solution solves large boards of each remainder by 6") {
    std::vector<std::size_t> rows;
    for (std::size_t n = 100'000; n < 100'006; ++n) {
        while (rows.size() < n) rows.push_back(rows.size());
        CAPTURE(n);
        REQUIRE(at_peace(construct_solution(n), rows));
    }
}

TEST_CASE("construct_solution does not overflow at the largest sizes") {
    constexpr std::size_t largest = std::numeric_limits<std::ptrdiff_t>::max();
    for (std::size_t n = largest - 5; n <= largest; ++n) {
        std::vector<std::size_t> rows;
        for (std::size_t at = 0; at < 10; ++at) {
            rows.insert(rows.end(), {at, n / 2 - 5 + at, n - 1 - at});
        }
        CAPTURE(n);
        const view queens = construct_solution(n);
        REQUIRE(at_peace(queens, rows));
        REQUIRE(static_cast<std::size_t>(queens.end() - queens.begin()) == n);
    }
    CHECK_THROWS_AS(construct_solution(largest + 1), std::out_of_range);
}

TEST_CASE("construct_solution takes any integer type, and refuses a size below 1") {
    CHECK(construct_solution(std::uint8_t{255}).size() == 255);
    CHECK_THROWS_AS(construct_solution(0), std::out_of_range);
    CHECK_THROWS_AS(construct_solution(std::int8_t{-1}), std::out_of_range);
    CHECK_THROWS_AS(construct_solution(std::numeric_limits<std::int64_t>::min()),
                    std::out_of_range);
}
