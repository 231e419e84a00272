#include <cstddef>
#include <initializer_list>
#include <string>

#include <nqueens/layout.hpp>

#include "support/parse_checks.hpp"

using namespace nqueens;
using namespace std::string_literals;

namespace {

void check_reads(const std::string& text, const layout& expected) {
    CAPTURE(text);
    check_read(parse_layout(text), expected);
}

void check_all_read(const layout& expected, std::initializer_list<std::string> texts) {
    for (const std::string& text : texts) check_reads(text, expected);
}

void check_refuses(std::initializer_list<refusal> cases) {
    for (const refusal& each : cases) check_refused(parse_layout(each.text), each);
}

constexpr layout one_queen(".Q..", "....", "....", "....");
const char* const dots = ".Q..\n....\n....\n....\n";
const char* const dashes = "-Q--\n----\n----\n----\n";
const char* const digits = "0 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n";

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

TEST_CASE("parse_layout reads what programs print") {
    check_all_read(
        layout(".Q.", "...", "..."),
        {
            "[[0. 1. 0.]\n [0. 0.\n  0.]\n [0. 0. -0.]]\n",
            "0.0,1.0,0.0\n" + repeat("0.0,0.0,0.0\n", 2),
            "0,0;1,0;0,0\n" + repeat("0,0;0,0;0,0\n", 2),
            "0.00e+00 1.00e+00 0.00e+00\n" + repeat("+0e0 0E-01 0.0f\n", 2),
            R"([["0.0","1.0","0.0"],["0.0","0.0","0.0"],["0.0","0.0","0.0"]])",
            "[[False, True, False], [false, false, false], [FALSE, FALSE, FALSE]]",
            "[.][Q][.]\n[.][.][.]\n[.][.][.]",
            "((0, 1, 0), (0, 0, 0), (0, 0, 0))",
            "const int board[3][3] = {\n    {0, 1, 0},\n    {0, 0, 0},\n    {0, 0, 0},\n};\n",
            "array([['.', 'Q', '.'],\n ['.', '.', '.'],\n ['.', '.', '.']], dtype='<U1')",
            R"({"size": 3, "board": [".Q.", "...", "..."]})",
            "⭘ ♕ ⭘\n⭘ ⭘ ⭘\n⭘ ⭘ ⭘\n",
        });
    check_reads("[[1.]]", layout("Q"));
    check_reads("1.\n..", layout("Q.", ".."));
    check_reads("1.0\n...\n0.0", layout("Q..", "...", "..."));
}

TEST_CASE("parse_layout sets aside frames and labels") {
    const std::string blanks = "|   |   |   |\n";
    const std::string queen = "|   | Q |   |\n";
    const std::string rule = "|---|---|---|\n";
    check_all_read(layout(".Q.", "...", "..."),
                   {
                       "| a | b | c |\n|:-:|:-:|:-:|\n" + queen + blanks + blanks,
                       blanks + rule + queen + blanks + blanks,
                       queen + rule + blanks + blanks,
                       "|a|b|c|\n|-|-|-|\n|-|Q|-|\n|-|-|-|\n|-|-|-|\n",
                       "╔═╤═╤═╗\n║ │Q│ ║\n╟─┼─┼─╢\n║ │ │ ║\n╟─┼─┼─╢\n║ │ │ ║\n╚═╧═╧═╝\n",
                       " ___ ___ ___\n|___|_Q_|___|\n" + repeat("|___|___|___|\n", 2),
                       "||.|Q|.||\n||.|.|.||\n||.|.|.||\n",
                       "---\n.Q.\n...\n...\n---\n",
                       "  ~~~ text\n  .Q.\n  ...\n  ...\n  ~~~\n",
                       ",0,1,2\n0,0,1,0\n1,0,0,0\n2,0,0,0\n",
                       "  A B C\n3 . Q . 3\n2 . . . 2\n1 . . . 1\n  A B C\n",
                       "a .Q.\nb ...\nc ...\n  123\n",
                       "0: [0, 1, 0]\n1: [0, 0, 0]\n2: [0, 0, 0]\n",
                       ".\tQ\t.\n\t.\t.\t.\n\t.\t.\t.\n",
                       ",,,\n,.,Q,.\n,.,.,.\n,.,.,.\n",
                   });
    check_all_read(layout(3), {" _ _ _\n" + repeat("|_|_|_|\n", 3), repeat(rule + blanks, 3) + rule,
                               "Fun\n---\n---\n---\n---\n"});
}

TEST_CASE("a title is not taken for a row") {
    for (const char* title : {"Quiz",
                              "Q2",
                              "Q3.",
                              "Legend: Q . #",
                              "v1.0",
                              "2026-01-10",
                              "#### Level 1",
                              "---- Level 1 ----",
                              "Q = queen, . = open, # = blocked",
                              "Solving ...",
                              "1. Puzzle",
                              "1000 puzzles",
                              "Level 1001",
                              "(1)",
                              "1)",
                              "[1] first",
                              "Queens: [1, 3, 0, 2]",
                              "1 3 0 2",
                              "Nauck's",
                              "1 of 10",
                              "Level one\nso so",
                              "++++++\nPUZZLE\n++++++",
                              "Level 1\n-------",
                              "Easy\n----",
                              "Level 1\n*******",
                              "---\ntitle: one\n---"}) {
        for (const char* board : {dots, dashes, digits, "0100\n0000\n0000\n0000\n"}) {
            check_reads(title + "\n"s + board, one_queen);
        }
    }
}

TEST_CASE("a line of ones and zeros is a size only where it cannot be a row") {
    check_reads("1", layout("Q"));
    check_reads("1\n.", layout("."));
    check_reads("10\n00", layout("Q.", ".."));
    check_reads("2\n11\n00", layout("QQ", ".."));
    check_reads("10\n" + repeat("0000000000\n", 10), layout(10));
    check_reads("11x11\n" + repeat("-----------\n", 11), layout(11));
    check_refuses({{"10\n" + repeat("0000000000\n", 9) + "000\n", 11, 1, "ragged"}});
}

TEST_CASE("a title that could be a row gets a note") {
    for (const char* title : {"Q... <- given", "top: .Q..", "#Q## (wall)", "0 1 0 0 # given",
                              ".K.K", "oQoo", "1000 <- given", ".K.R", "oooo"}) {
        CAPTURE(title);
        const auto parsed = parse_layout("Monday\n"s + title + '\n' + dots);
        check_read(parsed, one_queen);
        check_title_noted(parsed, 2);
    }
    for (const char* title :
         {"Easy", "Quiz", "Level 1", "Q3.", "26 May", "4x4", "Q = queen, . = open, # = blocked"}) {
        CAPTURE(title);
        CHECK_FALSE(parse_layout(title + "\n"s + dots).note().has_value());
    }
    const auto both = parse_layout("Q. <- given\n..\n.x").note();
    CHECK((both && both->line == 1 && both->message.ends_with("as blocked")));
}

TEST_CASE("a title that is mostly not squares gets no note, at any size") {
    for (const char* title : {"Level 1", "Queens 1", "# comment", "Puzzle 10 of 12"}) {
        for (std::size_t n = 4; n <= 16; ++n) {
            CAPTURE(title, n);
            const auto parsed =
                parse_layout(title + ('\n' + repeat(std::string(n, '.') + '\n', n)));
            check_read(parsed, layout(n));
            CHECK_FALSE(parsed.note().has_value());
        }
    }
}

TEST_CASE("a line that is drawn like the rows is not skipped in silence") {
    const auto barred = parse_layout("100\n|_|Q|_|\n|#|_|_|\n|_|_|_|\n");
    check_read(barred, layout(".Q.", "#..", "..."));
    check_title_noted(barred, 1);
    check_title_noted(parse_layout("Easy\n----\n"s + dashes), 2);
    check_title_noted(parse_layout("___\n_ _\n_ _\n"), 1);
    CHECK_FALSE(parse_layout("Easy\n----\n"s + dots).note().has_value());
}

TEST_CASE("the smallest boards are read in their odd forms") {
    check_all_read(layout("Q"), {"1x1\nn=1\nQ\n", "\tQ\n", "|True|\n|---|\n"});
    const auto tab = parse_layout("\tQ\n").note();
    CHECK((tab && tab->message.starts_with("read this tab as an indent")));
}

TEST_CASE("a number with a point is one square, unless another row is packed") {
    check_refuses({
        {R"(["1.","1."])", 1, 3, "not N x N"},
        {"1.\n0.\n", 2, 1, "more rows than columns"},
    });
}

TEST_CASE("if a board lacks rows, the odd line above it gets the blame") {
    const std::string three = "....\n....\n....\n";
    check_refuses({
        {"Q... <- given\n" + three, 1, 6, "remark"},
        {"Monday\ntop: .Q..\n" + three, 2, 1, "remark"},
        {".K.K\n" + three, 1, 2, "unknown character"},
        {"Level 1\noQoo\n" + three, 2, 1, "unknown character"},
        {"Monday\n" + three, 4, 1, "not N x N"},
    });
}

TEST_CASE("a board begins at its first line of only squares") {
    check_refuses({
        {"((1),(0,0),(0,0))", 1, 3, "ragged"},
        {"(1)\n[[0,1,0],[0,0,0],[0,0,0]]", 1, 2, "ragged"},
        {"True\n"s + dots, 1, 1, "ragged"},
        {"____\n"s + dots, 5, 1, "more rows than columns"},
        {"Title\n----\n"s + dashes, 6, 1, "more rows than columns"},
        {"Board one\n---\n---\n---\nSecond\n"s + dots, 3, 1, "more rows than columns"},
        {"Title\n---\n...\n...\n---\n", 4, 1, "not N x N"},
        {"Easy\n----\n....\n....\n....\n", 1, 1, "unknown character"},
        {"|a|b|c|\n|-|-|-|\n|.|Q|.|\n|.|.|.|\n", 4, 2, "not N x N"},
        {repeat("[[0. 1.]\n [0. 0.]]\n", 2), 3, 3, "more rows than columns"},
        {repeat("0.0 1.0\n0.0 0.0\n", 3), 3, 1, "more rows than columns"},
        {repeat("0,0;1,0\n0,0;0,0\n", 2), 3, 1, "more rows than columns"},
    });
}

TEST_CASE("parse_layout blames the odd line, and the first bad character") {
    check_refuses({
        {"", 1, 1, "no board"},
        {"Dear all", 1, 1, "no board"},
        {"...\n ..\n...", 2, 2, "the layout is ragged"},
        {".Q\n...\n...", 1, 1, "the layout is ragged"},
        {"....\n...\n...", 1, 1, "the layout is ragged"},
        {".Q.\r\n--\r\n...", 3, 1, "the layout is not N x N"},
        {"...\n...", 2, 1, "the layout is not N x N"},
        {"···\n·♛o\n···", 2, 3, "unknown character"},
        {"-----\n-----\n-----\n--K--\n-----\n", 4, 3, "unknown character"},
        {"Title\n.o.\n..o\n...", 2, 2, "unknown character"},
        {"r n b\np p p\n. . .", 1, 1, "unknown character"},
        {"nan,0,0\n0,0,0\n0,0,0", 1, 1, "unknown character"},
        {"0.0 0.5\n0.0 0.0", 1, 5, "unknown character"},
        {"0 0 0\n0 -1 0\n0 0 0", 2, 3, "unknown character"},
        {"..\n.\xE2\x99", 2, 2, "unknown character"},
        {"...\n... ok\n...", 2, 5, "remark"},
        {"4 ....\n3 ....\n5 ....\n1 ....", 3, 1, "label"},
        {"..\n..\nthe end", 3, 1, "text below the board"},
        {"..\n..\na b\nthe end", 4, 1, "text below the board"},
        {"Title\n4\n..\n..", 2, 1, "this size is not"},
        {"Q.\n..\n\n.Q.\n...\n...", 4, 1, "more rows than columns"},
        {R"(a = {"board": ["Q.", ".."], "size": 2})", 1, 35, "a key follows the grid"},
        {R"(a = {"tags": [1], "board": ["Q.", ".K"]})", 1, 37, "unknown character"},
        {R"([["Q.",".."],[".Q",".."]])", 1, 16, "more rows than columns"},
    });
}

TEST_CASE("another kind of file is told what is read") {
    for (const char* text :
         {"Mate in 1\n2Q1/Q3/3Q/1Q2 w - - 0 1", "1 3 0 2", "Solutions\n[[1,3,0,2],[2,0,3,1]]",
          "[-1, 3, -1, 0]", "Queens at c1 and e7", "Level 1\nAAB\nABB\nCCC"}) {
        CAPTURE(text);
        const std::string message(parse_layout(text).error().message);
        CHECK(message.ends_with("Q for a queen, # for blocked and . for open"));
    }
    check_refuses({
        {"\xFF\xFE\0\0Q\0\0\0"s, 1, 3, "not UTF-8 text"},
        {"Q\0.\0\n\0.\0.\0"s, 1, 2, "not UTF-8 text"},
        {"PK\3\4\x14\0\b\b and more of an archive"s, 1, 6, "not UTF-8 text"},
    });
}

TEST_CASE("parse_layout does not guess") {
    check_refuses({
        {"QX\nXX", 1, 2, "ambiguous"},
        {" Q \n   \n   ", 2, 1, "an empty cell"},
        {" Q\nQ\n  Q", 2, 1, "more rows than columns"},
        {"Q,,\n,,\n,,", 1, 3, "an empty cell"},
        {",Q", 1, 1, "an empty cell"},
        {"1 1\nQ||", 2, 1, "an empty cell"},
        {"Q;", 1, 2, "an empty cell"},
        {"\tQ\n\t", 2, 1, "an empty cell"},
        {".,Q\n.,,.", 2, 3, "an empty cell"},
        {"-,,-\n,,\n-,,-", 1, 3, "an empty cell"},
        {R"([["","Q"],["",""]])", 1, 4, "an empty cell"},
        {"[Q][ ]\n[ ][ ]", 2, 6, "an empty cell"},
    });

    const auto cross = parse_layout("..\n.*").note();
    CHECK((cross && cross->line == 2 && cross->column == 2));
    CHECK(parse_layout("Q#\n##").note().has_value());
    CHECK_FALSE(parse_layout("Q#\n..").note().has_value());
    CHECK_FALSE(parse_layout("Q#\n--").note().has_value());
    CHECK_FALSE(parse_layout("Extra title\n2x2\nQ.\n..").note().has_value());
}

TEST_CASE("the largest board is 32 x 32") {
    const std::string row = std::string(32, '.') + '\n';
    check_reads(repeat(row, 32), layout(32));
    check_refuses({
        {repeat(row, 33), 33, 1, "more rows than columns"},
        {repeat('.' + row, 33), 1, 33, "more than 32 squares"},
        {repeat(repeat(". ", 60) + '\n', 60), 1, 65, "more than 32 squares"},
    });
}

TEST_CASE("blank lines below a frame change nothing") {
    CHECK((parse_layout("A\n----\n| 1|\n-").value() == layout("Q")));
    CHECK((parse_layout("A\n----\n| 1|\n-\n\n").value() == layout("Q")));
}
