#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

#include <nqueens/io.hpp>
#include <nqueens/layout.hpp>

#include "support/catch.hpp"

using namespace nqueens;

namespace {

void check_reads(const std::string& text, const layout& expected) {
    CAPTURE(text);
    const parse_result parsed = parse_layout(text);
    CHECK(parsed.error().message.empty());
    CHECK(*parsed == expected);
}

void check_refuses(const std::string& text, std::size_t line, std::size_t column,
                   std::string_view start) {
    CAPTURE(text);
    const parse_result parsed = parse_layout(text);
    REQUIRE_FALSE(parsed.has_value());
    CHECK(parsed.error().line == line);
    CHECK(parsed.error().column == column);
    CHECK(std::string(parsed.error().message.substr(0, start.size())) == std::string(start));
    CHECK_THROWS_AS(parsed.value(), std::invalid_argument);
}

std::string repeat(const std::string& text, std::size_t times) {
    std::string all;
    while (times-- != 0) all += text;
    return all;
}

}  // namespace

TEST_CASE("parse_layout reads each form of one board") {
    for (const char* text : {
             "..Q\n#..\n...",
             "..q\r\n#..\r\n...\r\n",
             "..Q\r#..\r...\r",
             "\xEF\xBB\xBF..Q\n\n#..\n\n...\n\n",
             "_ _ Q\n   \n# _ _\n_ _ _\n",
             "--Q\n*--\n---\n",
             "0 0 1\nx 0 0\n0 0 0\n",
             "· · ♛\nX · ·\n· · ·\n",
             "··♕\uFE0E\n#··\n·\u00A0··\n",
             "\xB7\xB7Q\n#\xB7\xB7\n\xB7\xB7\xB7\n",
             ".\t.\tQ\n#\t.\t.\n.\t.\t.\n",
             "Level,,,\n.,.,Q,,\n#,.,.,,\n.,.,.,,\n,,,\n",
             "\"0\";\"0\";\"1\"\n\"#\";\"0\";\"0\"\n\"0\";\"0\";\"0\"\n",
             "+-+-+-+\n|.|.|Q|\n+-+-+-+\n|#|.|.|\n+-+-+-+\n|.|.|.|\n+-+-+-+\n",
             "```text\n..Q\n#..\n...\n```\n",
             R"(["..Q","#..","..."])",
             R"([["..Q","#..","..."]])",
             "[\n  '..Q',\n  '#..',\n  '...'\n]\n",
             R"([[0,0,1],["#",0,0],[0,0,0]])",
             "[[\n0,\n0,\n1\n],[\n\"#\",\n0,\n0\n],[\n0,\n0,\n0\n]]",
             "# Puzzle 1, 25/12/2026\n=====\n..Q\n#..\n...\n",
             "3\n..Q\n#..\n...\n",
             "Title\n3 x 3\n..Q\n#..\n...\n",
         }) {
        check_reads(text, layout("..Q", "#..", "..."));
    }
}

TEST_CASE("a line of ones and zeros is a size only where it cannot be a row") {
    check_reads("1", layout("Q"));
    check_reads("1\n.", layout("."));
    check_reads("10\n00", layout("Q.", ".."));
    check_reads("2\n11\n00", layout("QQ", ".."));
    check_reads("10\n" + repeat("0000000000\n", 10), layout(10));
    check_reads("11x11\n" + repeat("...........\n", 11), layout(11));
    check_refuses("10\n" + repeat("0000000000\n", 9) + "000\n", 11, 1, "the layout is ragged");
}

TEST_CASE("parse_layout says where the fault is") {
    check_refuses("", 1, 1, "no board");
    check_refuses("...\n ..\n...", 2, 2, "the layout is ragged");
    check_refuses("...\n...", 2, 1, "the layout is not N x N");
    check_refuses("···\n·♛o\n···", 2, 3, "unknown character");
    check_refuses("Title\n.o.\n...\n...", 2, 2, "unknown character");
    check_refuses("nan,0,0\n0,0,0\n0,0,0", 1, 1, "unknown character");
    check_refuses("1 3 0 2", 1, 3, "unknown character");
    check_refuses("..\n..\nthe end", 3, 1, "text below the board");
    check_refuses("..\n.\xE2\x99", 2, 2, "unknown character");
    check_refuses("Title\n4\n..\n..", 2, 1, "this size is not");
    check_refuses("Mate in 1\n2Q1/Q3/3Q/1Q2 w - - 0 1", 2, 1, "FEN is not read");
    check_refuses("Q.\n..\n\n.Q\n..", 4, 1, "more rows than columns");
    check_refuses(R"([["Q.",".."],[".Q",".."]])", 1, 16, "more rows than columns");
}

TEST_CASE("parse_layout does not guess") {
    check_refuses("QX\nXX", 1, 2, "ambiguous");
    check_refuses(" Q \n   \n   ", 2, 1, "an empty cell");
    check_refuses("Q,,\n,,\n,,", 1, 3, "an empty cell");
    check_refuses("| | |Q|\n|Q| | |\n| | | |", 1, 3, "an empty cell");

    const auto cross = parse_layout("..\n.*").note();
    CHECK((cross && cross->line == 2 && cross->column == 2));
    CHECK(parse_layout("Q#\n##").note().has_value());
    CHECK_FALSE(parse_layout("Q#\n..").note().has_value());
    CHECK_FALSE(parse_layout("Extra title\n2x2\nQ.\n..").note().has_value());
}

TEST_CASE("the largest board is 32 x 32") {
    const std::string row = std::string(32, '.') + '\n';
    check_reads(repeat(row, 32), layout(32));
    check_refuses(repeat(row, 33), 33, 1, "more rows than columns");
    check_refuses(repeat('.' + row, 33), 1, 33, "more than 32 squares");
}
