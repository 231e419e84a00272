#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include <nqueens/core.hpp>

#include "support/brute_force.hpp"
#include "support/catch.hpp"
#include "support/random_puzzle.hpp"

using namespace nqueens;
using brute_force::copy_of;
using random_puzzle::plain_copy;
using random_puzzle::tight;

namespace {

struct tally {
    std::size_t yes = 0;
    std::size_t no = 0;
};

/// Asks the look-ahead by itself about each square of the top row. The search would hide a wrong
/// "yes", which only costs time.
template <rule... Rules>
void check_verdicts(tally& seen, const brute_force::puzzle& plain, const Rules&... rules) {
    const brute_force::table expected = brute_force::solve(plain);
    REQUIRE(copy_of(search(plain.size, rules...)) == expected);

    const detail::puzzle<Rules...> puzzle(static_cast<std::size_t>(plain.size), rules...);
    detail::look_ahead<detail::puzzle<Rules...>> scout;
    for (int column = 0; column < plain.size; ++column) {
        if ((puzzle.open[0] >> column & 1U) == 0) continue;
        scout.ask(puzzle, {column});
        detail::verdict answer = detail::verdict::undecided;
        while (answer == detail::verdict::undecided) answer = scout.advance(puzzle, 1);

        if (answer == detail::verdict::completable) {
            const any_placement found = scout.completion(puzzle);
            REQUIRE(found[0] == column);
            REQUIRE(std::ranges::binary_search(expected,
                                               brute_force::columns(found.begin(), found.end())));
            ++seen.yes;
        } else {
            REQUIRE(
                std::ranges::none_of(expected, [&](const auto& one) { return one[0] == column; }));
            ++seen.no;
        }
    }
}

/// Each row starts as one region, and then squares take the region of the square above or below.
std::vector<std::string> random_regions(std::size_t n, std::uint64_t seed) {
    random_puzzle::dice random{seed};
    std::vector<std::string> rows(n);
    for (std::size_t row = 0; row < n; ++row) rows[row].assign(n, static_cast<char>('A' + row));
    for (std::size_t turn = 0; turn < 4 * n * n; ++turn) {
        const std::size_t row = random.below(n);
        const std::size_t column = random.below(n);
        if (column != row) rows[row][column] = rows[(row + n - 1 + random.below(3)) % n][column];
    }
    return rows;
}

regions level_of(const std::vector<std::string>& rows) {
    std::string text;
    for (const std::string& row : rows) text += row + '\n';
    return parse_regions(text).value();
}

/// Counts the search's nodes, and checks that it shows a rule only what the rule has allowed.
struct no_third_column_pair {
    std::size_t* calls;

    [[nodiscard]] column_mask forbidden(std::size_t, const any_placement& above) const {
        ++*calls;
        for (std::size_t row = 1; row < above.size(); ++row) {
            if (above[row] == above[row - 1] + 3) FAIL("shown a placement that it forbade");
        }
        return above.empty() ? 0 : column_mask{8} << above[above.size() - 1];
    }
};

template <std::uint64_t Seed>
bool check_at_compile_time() {
    constexpr layout puzzle = tight(20, 6, Seed);
    const brute_force::table expected = brute_force::solve(plain_copy(puzzle));
    CHECK(copy_of(solutions<20, puzzle>) == expected);
    constexpr auto first = first_solution<20, puzzle>;
    CHECK((first ? copy_of(std::vector{*first})[0] == expected.at(0) : expected.empty()));
    return first.has_value();
}

}  // namespace

TEST_CASE("the look-ahead's verdicts equal the brute force, for every piece") {
    tally seen;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        const std::size_t n = 1 + (seed % 13);
        const layout puzzle = tight(n, 5 + (seed % 4), seed);
        const auto& [size, squares, wraps, knights, diagonals, kings, none] = plain_copy(puzzle);
        check_verdicts(seen, {size, squares}, puzzle);
        check_verdicts(seen, {size, squares, true}, puzzle, toroidal);
        check_verdicts(seen, {size, squares, false, true}, puzzle, superqueens);

        const layout sparse = tight(n, 3, seed);
        const std::vector<std::string> few = plain_copy(sparse).squares;
        check_verdicts(seen, {size, few, false, false, false}, sparse, rooks);
        check_verdicts(seen, {size, few, false, true, false, true}, sparse, rooks, no_touching,
                       superqueens);
    }
    CHECK(seen.yes > 300);
    CHECK(seen.no > 300);
}

TEST_CASE("the look-ahead's verdicts equal the brute force, with regions") {
    tally seen;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        const std::size_t n = 4 + (seed % 6);
        const layout puzzle = tight(n, 6, seed);
        brute_force::puzzle plain = plain_copy(puzzle);
        plain.regions = random_regions(n, seed);
        const regions level = level_of(plain.regions);
        check_verdicts(seen, plain, level, puzzle);
        plain.diagonals = false;
        plain.kings = true;
        check_verdicts(seen, plain, puzzle, rooks, level, no_touching);

        // A second set of regions is no part of the look-ahead, and still holds.
        const std::vector<std::string> second = random_regions(n, seed + 1000);
        brute_force::table both = brute_force::solve(plain);
        plain.regions = second;
        const brute_force::table others = brute_force::solve(plain);
        std::erase_if(both,
                      [&](const auto& one) { return !std::ranges::binary_search(others, one); });
        REQUIRE(copy_of(search(n, level, rooks, no_touching, level_of(second), puzzle)) == both);
    }
    CHECK(seen.yes > 100);
    CHECK(seen.no > 100);
}

TEST_CASE("tight puzzles give the brute force's solutions in order, also with a user's rule") {
    std::size_t solvable = 0;
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        CAPTURE(seed);
        const layout puzzle = tight(16, 6, seed);
        brute_force::table expected = brute_force::solve(plain_copy(puzzle));
        REQUIRE(copy_of(search(16, puzzle)) == expected);
        if (!expected.empty()) ++solvable;

        std::erase_if(expected, [](const brute_force::columns& queens) {
            return std::ranges::adjacent_find(queens, [](int a, int b) { return b == a + 3; }) !=
                   queens.end();
        });
        std::size_t calls = 0;
        REQUIRE(copy_of(search(16, no_third_column_pair{&calls}, puzzle)) == expected);
    }
    CHECK(solvable > 5);
    CHECK(solvable < 22);
}

TEST_CASE("the compiler agrees with the brute force on tight puzzles") {
    const int solvable = []<std::uint64_t... Seed>(std::integer_sequence<std::uint64_t, Seed...>) {
        return (static_cast<int>(check_at_compile_time<Seed>()) + ...);
    }(std::make_integer_sequence<std::uint64_t, 5>{});
    CHECK(solvable > 0);
    CHECK(solvable < 5);
}

TEST_CASE("a board that is hopeless only in a far corner takes few nodes") {
    layout two_rows(32);
    layout five_columns(32);
    for (int at = 2; at < 32; ++at) two_rows.block(30, at).block(31, at);
    for (int at = 0; at < 28 * 5; ++at) five_columns.block(at / 5, 27 + (at % 5));
    for (const layout& puzzle : {two_rows, five_columns}) {
        std::size_t calls = 0;
        CHECK(count_solutions(32, puzzle, no_third_column_pair{&calls}) == 0);
        CHECK(calls < 1000);
    }
}
