// The two rules that are whole boards: layout and regions.
#include <cstdint>
#include <stdexcept>
#include <string>

#include <nqueens/layout.hpp>
#include <nqueens/regions.hpp>

#include "support/catch.hpp"

using namespace nqueens;

TEST_CASE("a layout contains its own squares, and no others") {
    const layout puzzle(3);
    for (int row = -1; row <= 3; ++row) {
        for (int column = -1; column <= 3; ++column) {
            CHECK(puzzle.contains(row, column) ==
                  (row >= 0 && row < 3 && column >= 0 && column < 3));
        }
    }
    CHECK(puzzle.contains(square{.row = 2, .column = 2}));
    CHECK_FALSE(puzzle.contains(square{.row = 3, .column = 2}));
    CHECK_FALSE(puzzle.contains(std::uint64_t{1} << 32U, 0));
    CHECK_FALSE(layout().contains(0, 0));
}

TEST_CASE("a layout's members take a square") {
    layout puzzle(2);
    puzzle.place({0, 1}).block({1, 0}).block({1, 1}).clear({1, 1});
    CHECK((puzzle == layout(".Q", "#.")));
    CHECK(puzzle.at({0, 1}) == cell::queen);
    CHECK(puzzle.at({1, 0}) == cell::blocked);
    CHECK_THROWS_AS(puzzle.place({1, 0}), std::invalid_argument);
    CHECK_THROWS_AS(puzzle.block({0, 1}), std::invalid_argument);
    CHECK_THROWS_AS(puzzle.clear({2, 0}), std::out_of_range);
    CHECK_THROWS_AS(puzzle.at({0, 2}), std::out_of_range);
}

TEST_CASE("regions are numbered in reading order") {
    const regions level("zzb", "abb", "aza");
    CHECK(level.size() == 3);
    CHECK(level.at(0, 1) == 0);
    CHECK(level.at(0, 2) == 1);
    CHECK(level.at({1, 0}) == 2);
    CHECK(level.at(2, 1) == 0);
    CHECK_THROWS_AS(level.at(3, 0), std::out_of_range);
    CHECK_THROWS_AS(level.at(0, -1), std::out_of_range);

    CHECK((level == regions("éé🟦", "3🟦🟦", "3é3")));
    CHECK((level != regions("zzb", "abb", "azb")));
    CHECK((regions() != regions("A")));
    CHECK(regions().size() == 0);
}

TEST_CASE("regions forbid the squares of those that have their piece") {
    const regions level("AAB", "CAB", "CCB");
    CHECK(level.forbidden(3, any_placement()) == 0);
    CHECK(level.forbidden(3, {0}) == 0b010);
    CHECK(level.forbidden(3, {2, 0}) == 0b111);
    CHECK(level.forbidden(3, {0, 2}) == 0b100);
}

TEST_CASE("the constructor of regions gives the place and the cause") {
    const auto refusal = [](auto... rows) -> std::string {
        try {
            return std::to_string(regions(rows...).size());
        } catch (const std::invalid_argument& error) {
            return error.what();
        }
    };
    const auto place = [](const char* where, const char* cause) {
        return std::string("nqueens: ") + where + " (counting from 1): " + cause;
    };
    CHECK(refusal("AA", "ABB", "CCC").starts_with(place("row 1, column 1", "the level is ragged")));
    CHECK(refusal("AAB", "", "CCC").starts_with(place("row 2, column 1", "the level is ragged")));
    CHECK(refusal("AAB", "CCB").starts_with(place("row 2, column 1", "the level is not N x N")));
    CHECK(refusal("AAB", "CCB", "CDB").starts_with(place("row 3, column 2", "too many regions")));
    const std::string_view ten = "ABCDEFGHIJ";
    CHECK(refusal(ten, ten, ten, ten, ten, ten, ten, ten, ten, "ABCDEFGHIK")
              .starts_with(place("row 10, column 10", "too many regions")));
    CHECK(refusal("AA", "AA").starts_with(place("row 1, column 1", "too few regions")));
    CHECK(refusal("").starts_with(place("row 1, column 1", "the level is not N x N")));
}
