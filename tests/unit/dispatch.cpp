#include <cstddef>
#include <cstdint>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include <nqueens/nqueens.hpp>

#include "support/brute_force.hpp"
#include "support/catch.hpp"

using namespace nqueens;

TEST_CASE("lookup serves each size") {
    for (int n = 1; n <= 9; ++n) {
        CAPTURE(n);
        const brute_force::table expected = brute_force::solve({.size = n});
        CHECK(brute_force::copy_of(lookup(n)) == expected);
        CHECK(brute_force::copy_of(try_lookup(n).value_or(table_view{})) == expected);
        CHECK(lookup(n).board_size() == static_cast<std::size_t>(n));
        CHECK(lookup(n).empty() == expected.empty());
        CHECK(total_n_queens(n) == expected.size());
        CHECK(with_size(n, [](auto size) { return solutions<size>.size(); }) == expected.size());
    }
}

TEST_CASE("a size out of range is an error that names the range") {
    const char* const message = "nqueens: the board size must be from 1 to 9";
    for (const std::int64_t n : {0LL, -1LL, 10LL, 260LL, (1LL << 32) + 4, -(1LL << 32) + 4}) {
        CAPTURE(n);
        CHECK_FALSE(try_lookup(n).has_value());
        CHECK_THROWS_AS(lookup(n), std::out_of_range);
        CHECK_THROWS_WITH(lookup(n), message);
        CHECK_THROWS_WITH(with_size(n, [](auto) {}), message);
        CHECK_THROWS_WITH(solve_n_queens(n), message);
        CHECK_THROWS_WITH(total_n_queens(n), message);
    }
}

TEST_CASE("a wider dispatcher has a wider range") {
    CHECK(dispatcher<10>::lookup(10).size() == 724);
    CHECK(dispatcher<10>::with_size(10, [](auto size) { return size(); }) == 10);
    CHECK_FALSE(dispatcher<10>::try_lookup(11).has_value());
    CHECK_THROWS_WITH(dispatcher<10>::lookup(11), "nqueens: the board size must be from 1 to 10");
}

TEST_CASE("with_size passes on references, and takes a move-only function") {
    std::size_t seen = 0;
    with_size(7, [&](auto size) -> std::size_t& { return seen = size; }) += 10;
    CHECK(seen == 17);
    CHECK(with_size(3, [add = std::make_unique<std::size_t>(2)](auto size) mutable {
              return *add += size;
          }) == 5);
}

TEST_CASE("bytes are the placements end to end") {
    CHECK(any_placement(lookup(4).bytes()) == any_placement{1, 3, 0, 2, 2, 0, 3, 1});
    CHECK(lookup(3).bytes().empty());
}

TEST_CASE("an iterator outlives its view") {
    const auto second = lookup(4).begin() + 1;
    CHECK(any_placement(*second) == any_placement{2, 0, 3, 1});
    CHECK(canonical(lookup(4).back()) == lookup(4).front());
}

TEST_CASE("solve_n_queens gives LeetCode's answers") {
    using answer = std::vector<std::vector<std::string>>;
    CHECK(solve_n_queens(1) == answer{{"Q"}});
    CHECK(solve_n_queens(3).empty());
    CHECK(solve_n_queens(4) ==
          answer{{".Q..", "...Q", "Q...", "..Q."}, {"..Q.", "Q...", "...Q", ".Q.."}});
}

TEST_CASE("boards and layouts print") {
    const std::string expected = ".Q..\n...Q\nQ...\n..Q.\n";
    std::ostringstream out;
    out << boards<4>[0] << to_board(lookup(4)[0]) << layout("Q.", ".#");
    CHECK(out.str() == expected + expected + "Q.\n.#\n");
#ifdef __cpp_lib_format
    CHECK(std::format("{}{}", boards<4>[0], to_board(lookup(4)[0])) == expected + expected);
#endif
}
