// Puzzles that counting settles, and levels, against the brute force.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <utility>

#include <nqueens/core.hpp>

#include "support/brute_force.hpp"
#include "support/catch.hpp"
#include "support/random_puzzle.hpp"

using namespace nqueens;
using brute_force::copy_of;
using random_puzzle::crowded;
using random_puzzle::grown;
using random_puzzle::plain_copy;

namespace {

brute_force::table solve(const regions& level) {
    const std::size_t n = level.size();
    brute_force::puzzle plain = plain_copy(layout(n));
    plain.diagonals = false;
    plain.kings = true;
    plain.regions.resize(n);
    for (std::size_t at = 0; at < n * n; ++at) {
        plain.regions[at / n] += static_cast<char>('A' + level.at(at / n, at % n));
    }
    return brute_force::solve(plain);
}

/// Counts the nodes, and ends a search that would hang.
struct at_most {
    std::size_t* nodes;

    [[nodiscard]] column_mask forbidden(std::size_t, const any_placement&) const {
        if ((*nodes)-- == 0) FAIL("too many nodes");
        return 0;
    }
};

/// The top n - 10 rows hold all but 11 regions, so the other 10 rows hold one too many.
constexpr regions overfull(std::size_t n, bool turned) {
    std::uint8_t region_of[32][32]{};
    for (std::size_t at = 0; at < n * n; ++at) {
        const std::size_t row = turned ? at % n : at / n;
        const std::size_t column = turned ? at / n : at % n;
        const std::size_t region = row < n - 10 ? row % (n - 11) : n - 11 + (column % 11);
        region_of[at / n][at % n] = static_cast<std::uint8_t>(region);
    }
    return {n, region_of};
}

/// Only 31 diagonals are open.
constexpr layout band() {
    layout puzzle(32);
    for (int at = 0; at < 32 * 32; ++at) {
        if (at / 32 > (at % 32) + 15 || at % 32 > (at / 32) + 15) puzzle.block(at / 32, at % 32);
    }
    return puzzle;
}

template <std::uint64_t Seed>
bool check_at_compile_time() {
    constexpr regions level = grown(8, Seed);
    const brute_force::table expected = solve(level);
    CHECK(copy_of(solutions<8, rooks, no_touching, level>) == expected);
    constexpr layout puzzle = crowded(7, 3, 2 + (Seed % 3), Seed);
    CHECK(copy_of(solutions<7, puzzle>) == brute_force::solve(plain_copy(puzzle)));
    return !expected.empty();
}

}  // namespace

static_assert(solution_count<32, crowded(32, 16, 15, 1)> == 0);
static_assert(solution_count<32, band()> == 0);
static_assert(solution_count<32, rooks, no_touching, overfull(32, false)> == 0);
static_assert(!first_solution<32, rooks, no_touching, overfull(32, true)>);

TEST_CASE("lines can be matched exactly when some order of the places suits them") {
    random_puzzle::dice random{1};
    int matched = 0;
    for (int round = 0; round < 500; ++round) {
        std::array<std::uint64_t, 6> places{};
        for (std::uint64_t& line : places) line = random.below(64) & random.below(64);
        std::array<unsigned, 6> order{};
        std::iota(order.begin(), order.end(), 0U);
        const auto suits = [](std::uint64_t line, unsigned at) { return (line >> at & 1U) != 0; };
        bool expected = std::ranges::equal(places, order, suits);
        while (!expected && std::ranges::next_permutation(order).found) {
            expected = std::ranges::equal(places, order, suits);
        }

        const std::size_t shift = random.below(59);
        detail::matching lines;
        CHECK(std::ranges::all_of(places, [&](auto line) { return lines.add(line << shift); }) ==
              expected);
        matched += expected ? 1 : 0;
    }
    CHECK((matched > 20 && matched < 480));
}

TEST_CASE("crowded boards and grown levels equal the brute force") {
    std::size_t boards = 0;
    std::size_t levels = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        const std::size_t n = 5 + (seed % 5);
        const layout puzzle = crowded(n, 3, 2 + (seed % 3), seed);
        const brute_force::table expected = brute_force::solve(plain_copy(puzzle));
        REQUIRE(copy_of(search(n, puzzle)) == expected);
        if (!expected.empty()) ++boards;

        const regions level = grown(n, seed);
        const brute_force::table answers = solve(level);
        REQUIRE(copy_of(search(n, rooks, no_touching, level)) == answers);
        if (!answers.empty()) ++levels;
    }
    CHECK((boards > 20 && boards < 180));
    CHECK((levels > 20 && levels < 180));
}

TEST_CASE("the compiler agrees on those") {
    const int solvable = []<std::uint64_t... Seed>(std::integer_sequence<std::uint64_t, Seed...>) {
        return (static_cast<int>(check_at_compile_time<Seed>()) + ...);
    }(std::make_integer_sequence<std::uint64_t, 6>{});
    CHECK((solvable > 0 && solvable < 6));
}

TEST_CASE("a puzzle that counting refutes takes few nodes") {
    for (std::size_t n = 18; n <= 32; ++n) {
        CAPTURE(n);
        std::size_t nodes = 2000;
        const at_most limit{&nodes};
        CHECK(count_solutions(n, crowded(n, n / 2, (n / 2) - 1, n), limit) == 0);
        CHECK(count_solutions(n, rooks, no_touching, overfull(n, false), limit) == 0);
        CHECK(count_solutions(n, rooks, no_touching, overfull(n, true), limit) == 0);
    }
}

TEST_CASE("a top row is kept from the columns that lower rows need") {
    layout puzzle(28);
    for (int at = 0; at < 14 * 14; ++at) puzzle.block(14 + (at / 14), 14 + (at % 14));
    std::size_t nodes = 2000;
    const any_placement first = *search(28, rooks, puzzle, at_most{&nodes}).begin();
    CHECK(first[0] == 14);
    CHECK(first[14] == 0);
}
