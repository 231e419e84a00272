#include <cstddef>
#include <cstdint>
#include <iterator>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include <nqueens/core.hpp>

#include "support/brute_force.hpp"
#include "support/catch.hpp"

// Clang 14 cannot compile libstdc++'s view adaptors.
#if !defined(__clang__) || __clang_major__ >= 16
#define NQUEENS_TEST_VIEWS
#include <ranges>
#endif

using namespace nqueens;
using brute_force::copy_of;

namespace {

/// Counts how often the search consults its rules.
struct meter {
    std::size_t* calls;
    [[nodiscard]] column_mask forbidden(std::size_t, const any_placement&) const {
        ++*calls;
        return 0;
    }
};

/// Records the squares that the search tries in the top row.
struct first_row_log {
    std::vector<int>* tried;
    [[nodiscard]] column_mask forbidden(std::size_t, const any_placement& above) const {
        if (above.size() == 1) tried->push_back(above[0]);
        return 0;
    }
};

struct off_main_diagonal {
    static constexpr column_mask forbidden(std::size_t, const any_placement& above) {
        return 1U << above.size();
    }
};

/// A user's rule that only forwards to a built-in one.
template <class Inner>
struct wrapped {
    Inner inner;
    [[nodiscard]] column_mask forbidden(std::size_t n, const any_placement& above) const {
        return inner.forbidden(n, above);
    }
    [[nodiscard]] column_mask closed(std::size_t n, std::size_t row) const {
        if constexpr (requires { inner.closed(n, row); }) return inner.closed(n, row);
        return 0;
    }
};

template <rule... Rules>
std::size_t work(int n, const Rules&... rules) {
    std::size_t calls = 0;
    static_cast<void>(count_solutions(n, rules..., meter{&calls}));
    return calls;
}

template <rule... Pieces>
void check_against(const brute_force::puzzle& expected, const layout& puzzle, Pieces... pieces) {
    REQUIRE(copy_of(search(expected.size, puzzle, pieces...)) == brute_force::solve(expected));

    std::vector<square> queens;
    for (std::size_t at = 0; at < puzzle.size() * puzzle.size(); ++at) {
        const square where{.row = at / puzzle.size(), .column = at % puzzle.size()};
        if (puzzle.at(where.row, where.column) == cell::queen) queens.push_back(where);
    }
    for (auto first = queens.begin(); first != queens.end(); ++first) {
        for (auto second = first + 1; second != queens.end(); ++second) {
            const int across = static_cast<int>(first->column) - static_cast<int>(second->column);
            if (expected.attack(static_cast<int>(second->row - first->row), std::abs(across))) {
                REQUIRE((first_conflict(puzzle, pieces...) == conflict{*first, *second}));
                return;
            }
        }
    }
    REQUIRE_FALSE(first_conflict(puzzle, pieces...).has_value());
}

}  // namespace

TEST_CASE("counts equal the published ones") {
    // OEIS A051906 and A051223.
    const std::vector<std::uint64_t> wrapped{1, 0, 0, 0, 10, 0, 28, 0, 0, 0, 88, 0, 4524};
    const std::vector<std::uint64_t> knighted{1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 44, 156, 1876};
    for (std::size_t n = 1; n <= 13; ++n) {
        CAPTURE(n);
        CHECK((count_solutions(n) == known_count(n)));
        CHECK(count_solutions(n, toroidal) == wrapped[n - 1]);
        CHECK(count_solutions(n, superqueens) == knighted[n - 1]);
    }
}

TEST_CASE("the published counts past the tables are those of OEIS A000170") {
    const volatile int past = 14;  // or GCC spends half a minute on trying to count it itself
    CHECK((known_count(14) == count_solutions(past)));
    const std::vector<std::string> from_15{
        "2279184",           "14772512",        "95815104",         "666090624",
        "4968057848",        "39029188884",     "314666222712",     "2691008701644",
        "24233937684440",    "227514171973736", "2207893435808352", "22317699616364044",
        "234907967154122528"};
    for (std::size_t n = 15; n <= 27; ++n) {
        CHECK(std::to_string(*known_count(n)) == from_15[n - 15]);
    }
}

TEST_CASE("a torus whose size 2 or 3 divides has no solution, and takes no search") {
    for (int n = 1; n <= 12; ++n) {
        CAPTURE(n);
        CHECK(brute_force::solve({.size = n, .wraps = true}).empty() == (n % 2 == 0 || n % 3 == 0));
    }
    for (const int n : {18, 21, 32}) {
        CHECK(work(n, toroidal) == 1);
        CHECK(count_solutions(n, rooks, toroidal) == 0);
    }
}

TEST_CASE("random layouts equal the brute force, under every mix of rules") {
    std::mt19937 random(2026);  // NOLINT(cert-msc32-c, cert-msc51-cpp): a failure must repeat
    std::size_t solvable = 0;
    for (int round = 0; round < 600; ++round) {
        const std::size_t n = 1 + (random() % 11);
        std::vector<std::string> rows(n, std::string(n, '.'));
        const auto scatter = [&](char square, std::size_t count) {
            while (count-- != 0) {
                const std::size_t at = random() % (n * n);
                rows[at / n][at % n] = square;
            }
        };
        scatter('#', random() % (n * n));
        scatter('Q', random() % 3);

        std::string text;
        for (const std::string& row : rows) text += row + '\n';
        CAPTURE(text);
        const layout puzzle = parse_layout(text).value();
        const int size = static_cast<int>(n);
        check_against({size, rows, false, false}, puzzle);
        check_against({size, rows, true, false}, puzzle, toroidal);
        check_against({size, rows, false, true}, puzzle, superqueens);
        check_against({size, rows, true, true}, puzzle, superqueens, toroidal);
        if (n <= 7) {
            check_against({size, rows, false, false, false}, puzzle, rooks);
            check_against({size, rows, false, false, false, true}, puzzle, no_touching, rooks);
            check_against({size, rows, false, true, false}, puzzle, rooks, superqueens);
            check_against({size, rows, true, false, false}, puzzle, toroidal, rooks);
            check_against({size, rows, false, false, true, true}, puzzle, no_touching);
        }
        if (count_solutions(n, puzzle) != 0) ++solvable;
    }
    CHECK(solvable > 150);
}

TEST_CASE("tables with rules equal the brute force") {
    CHECK(copy_of(solutions<11, toroidal>) == brute_force::solve({.size = 11, .wraps = true}));
    CHECK(copy_of(solutions<10, superqueens>) == brute_force::solve({.size = 10, .knights = true}));

    brute_force::table expected = brute_force::solve({.size = 8});
    std::erase_if(expected, [](const brute_force::columns& queens) {
        for (std::size_t row = 0; row < 8; ++row) {
            if (queens[row] == static_cast<int>(row)) return true;
        }
        return queens[0] == 2;
    });
    CHECK(copy_of(solutions<8, off_main_diagonal{}, blocked(0, 2)>) == expected);
    CHECK(copy_of(search(8, blocked(0, 2), off_main_diagonal{})) == expected);
}

TEST_CASE("a queen given in the last row prunes from the first") {
    const auto first_row = [](const auto&... rules) {
        std::vector<int> tried;
        static_cast<void>(count_solutions(11, rules..., first_row_log{&tried}));
        return tried;
    };
    CHECK(first_row(given(10, 0)) == std::vector{1, 2, 3, 4, 5, 6, 7, 8, 9});
    CHECK(first_row(given(10, 4), toroidal) == std::vector{0, 1, 2, 6, 7, 8, 9, 10});
    CHECK(work(11, given(10, 4)) < work(11) / 4);
}

TEST_CASE("a hopeless last row or column ends the search at once") {
    layout no_row(32);
    layout no_column(32);
    for (int at = 0; at < 32; ++at) {
        no_row.block(31, at);
        no_column.block(at, 31);
    }
    CHECK(work(32, no_row) == 1);
    CHECK(work(32, no_column) == 1);
    CHECK(work(32, given(30, 0), given(31, 1)) == 1);
}

TEST_CASE("the widest board is searched to its edges") {
    // For even n that is 2 more than a multiple of 6, two staircases make a solution.
    any_placement known = std::vector<int>(32);
    layout puzzle(32);
    for (std::size_t row = 0; row < 16; ++row) {
        known[row] = static_cast<std::uint8_t>(((2 * row) + 15) % 32);
        known[31 - row] = static_cast<std::uint8_t>(31 - known[row]);
    }
    REQUIRE(is_solution(known));
    for (std::size_t row = 12; row < 32; ++row) puzzle.place(row, known[row]);

    bool found = false;
    for (const any_placement queens : search(32, puzzle)) {
        CHECK(is_solution(queens));
        found = found || queens == known;
    }
    CHECK(found);
}

TEST_CASE("the search is lazy, and nothing dangles") {
    auto at = search(23, blocked(0, 0)).begin();
    const any_placement first = *at++;
    CHECK(is_solution(first));
    CHECK(first[0] == 1);
    CHECK(first < *at);

    const auto range = search(8);
    CHECK(std::vector<any_placement>(range.begin(), range.end()).back() == solutions<8>.back());
    CHECK(*range.begin() == solutions<8>.front());

#ifdef NQUEENS_TEST_VIEWS
    std::vector<any_placement> some;
    for (const any_placement queens : search(8) | std::views::take(2)) some.push_back(queens);
    CHECK(some == std::vector<any_placement>{solutions<8>[0], solutions<8>[1]});
#endif
}

TEST_CASE("iterators are equal when they stand at the same solution") {
    const auto range = search(6);
    auto at = range.begin();
    CHECK((at == range.begin()));
    CHECK((++at != range.begin()));
    CHECK((at != range.end()));
    CHECK(at->size() == 6);
    CHECK(*at.operator->() == solutions<6>[1]);
    CHECK((std::next(at, 3) == range.end()));
}

TEST_CASE("bad arguments are refused, and validate says the same") {
    const std::string size = "nqueens: the board size must be from 1 to 32";
    for (const std::int64_t n : {0LL, -1LL, 33LL, (1LL << 32) + 4}) {
        CHECK((validate(n) == size));
        CHECK_THROWS_AS(search(n), std::out_of_range);
        CHECK_THROWS_WITH(count_solutions(n), size);
        CHECK_THROWS_WITH(layout(n), size);
    }

    const std::string off = "nqueens: a given or blocked square is off the board";
    CHECK((validate(8, given(8, 0)) == off));
    CHECK_THROWS_AS(search(8, given(0, 8)), std::invalid_argument);
    CHECK_THROWS_WITH(search(8, toroidal, blocked(-1, 0)), off);
    CHECK_THROWS_WITH(search(8, given(1LL << 32, 0)), off);

    const std::string other = "nqueens: the layout is not N x N, where N is the board size";
    CHECK((validate(8, layout(7)) == other));
    CHECK_THROWS_WITH(search(8, layout()), other);
    CHECK_FALSE(validate(32, given(31, 31), layout(32), toroidal).has_value());
}

TEST_CASE("a wrapped rule refuses a board that it does not fit") {
    const wrapped<layout> four{layout(".Q..", "....", "....", "....")};
    CHECK(count_solutions(4, four) == 1);
    CHECK_THROWS_AS(count_solutions(8, four), std::invalid_argument);
    CHECK_THROWS_WITH(count_solutions(3, four), validate(3, four.inner)->data());

    const wrapped<regions> rows{regions("AAAA", "BBBB", "CCCC", "DDDD")};
    CHECK(count_solutions(4, rows) == 2);
    for (const int n : {1, 3, 8}) CHECK_THROWS_AS(count_solutions(n, rows), std::invalid_argument);

    CHECK(count_solutions(8, wrapped<given>{given(7, 0)}) == 4);
    CHECK_THROWS_AS(count_solutions(7, wrapped<given>{given(7, 0)}), bad_placement);
    CHECK_THROWS_AS(count_solutions(7, wrapped<blocked>{blocked(0, 7)}), bad_placement);
}

TEST_CASE("a layout takes moves, and a refused move changes nothing") {
    layout puzzle("..#", "...", "...");
    puzzle.place(0, 0).block(2, 2);
    const layout before = puzzle;
    CHECK((before == layout("Q.#", "...", "..#")));

    CHECK_THROWS_AS(puzzle.place(0, 2), std::invalid_argument);
    CHECK_THROWS_AS(puzzle.block(0, 0), std::invalid_argument);
    CHECK_THROWS_AS(puzzle.place(3, 0), std::out_of_range);
    CHECK_THROWS_AS(puzzle.clear(0, -1), std::out_of_range);
    CHECK_FALSE(puzzle.contains(0, 3));
    CHECK((puzzle == before));
    CHECK((puzzle.clear(0, 0).clear(0, 2).clear(2, 2) == layout(3)));
}

TEST_CASE("a badly drawn layout is refused by name") {
    CHECK_THROWS_WITH(layout("..", "."),
                      "nqueens: the layout is ragged: its rows differ in length");
    CHECK_THROWS_WITH(layout("...", "..."),
                      "nqueens: the layout is not N x N: it needs as many rows as columns");
    CHECK_THROWS_WITH(layout(std::string(".o"), ".."),
                      "nqueens: unknown character in a layout: use Q, # and .");
}
