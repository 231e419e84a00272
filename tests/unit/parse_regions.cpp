#include <array>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>

#include <nqueens/layout.hpp>
#include <nqueens/regions.hpp>

#include "support/parse_checks.hpp"

using namespace nqueens;
using namespace std::string_literals;

namespace {

void check_refuses(std::initializer_list<refusal> cases) {
    for (const refusal& each : cases) check_refused(parse_regions(each.text), each);
}

/// The text is read as a level of this size, with a note on its first cell that it may hold labels.
void check_labels_noted(const std::string& text, std::size_t size, std::size_t line = 1) {
    CAPTURE(text);
    const auto parsed = parse_regions(text);
    CHECK(parsed->size() == size);
    const auto note = parsed.note();
    CHECK((note && note->line == line && note->message.find("labels") != std::string::npos));
}

/// Replaces a, b, c and d with these names.
std::string renamed(std::string_view text, const std::array<std::string, 4>& names) {
    std::string result;
    for (const char each : text) {
        const auto index = static_cast<std::size_t>(each - 'a');
        result += index < names.size() ? names[index] : std::string(1, each);
    }
    return result;
}

const char* const rows = "AAAB\nCABB\nCCDB\nCDDD\n";

}  // namespace

TEST_CASE("parse_regions reads each form of one level, under each title") {
    for (const char* title :
         {"", "\xEF\xBB\xBF", "Easy\n", "LEVEL\n=====\n", "Queens #12\n\n", "4\n", "4x4\n", "252\n",
          "My first nice level\n", "Week\n", "NOON 1\n", "2026-12-25\n", "12/25/2026\n"}) {
        for (const char* level : {
                 rows,
                 "q q q x\r\nz q x x\r\nz z y x\r\nz y y y",
                 "10,10,10,2\n1,10,2,2\n1,1,0,2\n1,0,0,0\n",
                 "red red red blue\ntan red blue blue\ntan tan pink blue\ntan pink pink pink",
                 "🟥🟥🟥🟦\n⬛\uFE0F🟥🟦🟦\n⬛⬛🟩🟦\n⬛🟩🟩🟩",
                 "AAAB CABB CCDB CDDD",
                 "AAAB/CABB/CCDB/CDDD",
                 "AAABCABBCCDBCDDD",
                 "1 1 1 2; 3 1 2 2; 3 3 4 2; 3 4 4 4",
                 "1 1 1 2 3 1 2 2 3 3 4 2 3 4 4 4",
                 R"(["AAAB", "CABB", "CCDB", "CDDD"])",
                 "level = [[0, 0, 0, 1],\n [2, 0, 1, 1],\n [2, 2, 3, 1],\n [2, 3, 3, 3]]\n",
                 "```\n+----+\n|AAAB|\n|CABB|\n|CCDB|\n|CDDD|\n+----+\n```",
                 "|A|B|C|D|\n|-|-|-|-|\n|A|A|A|B|\n|C|A|B|B|\n|C|C|D|B|\n|C|D|D|D|",
             }) {
            CAPTURE(title, level);
            const auto parsed = parse_regions(std::string(title) + level);
            check_read(parsed, regions("AAAB", "CABB", "CCDB", "CDDD"));
            CHECK_FALSE(parsed.note().has_value());
        }
    }
    check_read(parse_regions("A"), regions("A"));
    check_read(parse_regions("Aa\nAa"), regions("AB", "AB"));
}

TEST_CASE("parse_regions gives the place and the cause") {
    check_refuses({
        {"", 1, 1, "no level"},
        {"ZZZ\nCABB\nCCDB\nCDDD", 1, 1, "ragged"},
        {"Title\nAAAB\nCABB\nCCDB\nCDDDD", 5, 1, "ragged"},
        {"AAAB CAB CCDB CDDD", 1, 6, "ragged"},
        {"[[1,1,2],[1,2],[3,3,3]]", 1, 11, "ragged"},
        {"AAAB\nCABB\nCCDB", 3, 1, "not N x N"},
        {"Easy\nAAAB\nCABB\nCCDB", 1, 4, "too many regions"},
        {"AAAB\nCABB\nCCDB\nCDED", 4, 3, "too many regions"},
        {"XAAB\nCABB\nCCDB\nCDDD", 1, 1, "too many regions"},
        {"AAAB\nCABB\nC0DB\nCDDD", 3, 2, "too many regions"},
        {"sky blue,sky blue,red\ntan,red,red\ntan,tan,red", 1, 1, "has a space in it"},
        {"Level 1\nAAB\nABB\nBBB", 2, 1, "too few regions"},
        {"AA?B\nCABB\nCCDB\nCDDD", 1, 3, "unknown character"},
        {"A,A,B\nA,,B\nC,C,C", 2, 3, "an empty cell"},
        {"Q.\n..", 1, 2, "unknown character"},
        {"5\n"s + rows, 1, 1, "this size is not"},
        {rows + "made by some good folk"s, 5, 1, "text below"},
        {repeat(std::string(33, 'A') + '\n', 33), 1, 33, "more than 32"},
        {"A\0\0\0B\0\0\0\n\0\0\0"s, 1, 2, "not UTF-8 text"},
    });
}

TEST_CASE("a line above a level is a row if it has the level's names") {
    check_refuses({
        {"AAB\n"s + rows, 1, 1, "ragged"},
        {repeat(rows, 2), 5, 1, "not N x N"},
        {"AABB AABB CCDD CCDD\nAAAB CABB CCDB CDDD", 1, 1, "not N x N"},
    });
}

TEST_CASE("a first row with a region of its own is not dropped as a title") {
    check_refuses({
        {"p,p,p,p\nr,,s,s\nr,,t,s\nr,,t,t\n", 2, 3, "an empty cell"},
        {"AAEB\n"s + rows, 5, 1, "not N x N"},
        {"AAABE\n"s + rows, 1, 1, "ragged"},
    });
    check_title_noted(parse_regions("EEEEB\n"s + rows), 1);
}

TEST_CASE("titles of digits stand above a larger level, but look like rows above a single line") {
    check_refuses({{"0001\n1234\nAAAB CABB CCDB CDDD", 3, 1, "not N x N"}});
    const std::string six = "000000\n111111\n222222\n333333\n444444\n555555\n";
    CHECK(parse_regions("0001\n1234\n" + six)->size() == 6);
}

TEST_CASE("a record's keys may only come before its grid") {
    const std::string grid = R"("grid": [[1,1],[2,2]])";
    const regions_result before = parse_regions("{\"id\": 70,\n" + grid + "}");
    check_read(before, regions("AA", "BB"));
    check_refuses({
        {"level = {" + grid + ",\n\"id\": 7}", 2, 5, "a key follows the grid"},
        {"[{" + grid + ",\n\"given\": {\"queens\": []}}]", 2, 8, "a key follows the grid"},
    });
}

TEST_CASE("a JSON object that is refused is told so") {
    const char* const advice = "JSON object: give only its grid";
    for (const char* text :
         {R"({"name": "b 2", "cells": "AAABCABBCCDBCDDD", "answer": "1302"})",
          R"({"grid": [[1,1],[2,2]], "id": 7})", R"({"grid":["Q..",".."]})", R"({"size":4})",
          "\xEF\xBB\xBF{\r\n  \"rows\" : {\"0\": \"Q.\"},\r\n  \"id\": 7\r\n}\r\n"}) {
        check_refused(parse_regions(text), {text, 1, 1, advice});
        check_refused(nqueens::parse_layout(text), {text, 1, 1, advice});
    }
    check_refuses({{"{{1,1,1},\n{2,2},\n{3,3,3}}", 2, 2, "ragged"},
                   {"{\"id\": 7}\nAAB\nAB\nCCC", 3, 1, "ragged"}});
}

TEST_CASE("a title that could be part of a level gets a note") {
    for (const char* title : {"ZZZZ", "AA?B", "AABB is given", "xxy\nxyy\nzzz", "xxx\nyyy\nzzz",
                              "xxy xyy zzz", "xxy/xyy/zzz", "7 7 8/7 8 8/9 9 9", "1 2 3 4"}) {
        CAPTURE(title);
        const auto parsed = parse_regions("Monday\n"s + title + '\n' + rows);
        check_read(parsed, regions("AAAB", "CABB", "CCDB", "CDDD"));
        check_title_noted(parsed, 2);
    }
    const auto labelled = parse_regions("0,1,2\n0,0,1\n2,1,1\n2,2,1");
    check_read(labelled, regions("AAB", "CBB", "CCB"));
    check_title_noted(labelled, 1);
}

TEST_CASE("labels that take the place of a lost row or column get a note") {
    for (const std::array<std::string, 4>& names : {
             std::array<std::string, 4>{"A", "B", "C", "D"},
             {"a", "b", "c", "d"},
             {"0", "1", "2", "3"},
             {"1", "2", "3", "4"},
             {"4", "3", "2", "1"},
             {"3", "2", "1", "0"},
             {"08", "09", "10", "11"},
         }) {
        for (const char* text : {
                 "a,b,c,d\na,a,a,b\nc,a,b,b\nc,c,d,b\n",
                 "|a|b|c|d|\n|-|-|-|-|\n|a|a|a|b|\n|c|a|b|b|\n|c|c|d|b|\n",
                 "a a a a\nb c a b\nc c c d\nd c d d\n",
                 "a;a;a;b\nc;a;b;b\nc;c;d;b\na;b;c;d\n",
                 "a a a a\nc a b b\nc c d c\nc d d d\n",
             }) {
            check_labels_noted(renamed(text, names), 4);
        }
    }
    check_labels_noted("Monday\nABCD\nAAAB\nCABB\nCCDB\n", 4, 2);
    check_labels_noted("id,1,2,3,4\n1,1,1,1,2\n2,3,1,2,2\n3,3,3,4,2\n4,3,4,4,4\n", 5);
    check_labels_noted("4,1,1,1,2\n3,3,1,2,2\n2,3,3,4,2\n1,3,4,4,4\nid,1,2,3,4\n", 5);
    check_labels_noted("1,2,3,4,id\n1,1,1,2,1\n3,1,2,2,2\n3,3,4,2,3\n3,4,4,4,4\n", 5);

    const std::string both = "ZZZZ\nABCD\nAAAB\nCABB\nCCDB\n";
    check_labels_noted(both, 4);
    check_title_noted(parse_regions(both), 1);

    for (const char* text : {"ACBD\nAABB\nCABB\nCCDD", "AABC\nAABC\nDABC\nDDDD", "0 1\n0 1"}) {
        CAPTURE(text);
        const auto parsed = parse_regions(text);
        CHECK((parsed && !parsed.note()));
    }
}

TEST_CASE("a legend may stand above a sheet with empty columns") {
    for (const char* legend : {"Key: sky sea sand rock\n", "Key: sky sea sand rock,,,,,\n,,,,,\n",
                               "Key:,sky,sea,sand,rock,\n", "Key: sky, sea, sand, rock\n"}) {
        CAPTURE(legend);
        const auto parsed = parse_regions(legend + ",sky,sky,sky,sea,\n,sand,sky,sea,sea,\n"s +
                                          ",sand,sand,rock,sea,\n,sand,rock,rock,rock,\n");
        check_read(parsed, regions("AAAB", "CABB", "CCDB", "CDDD"));
        check_title_noted(parsed, 1);
    }
    check_read(parse_regions("Key: r s t\nr,,s,s\nr,,t,s\nr,,t,t\n"), regions("ABB", "ACB", "ACC"));
    check_refuses({{",p,p,p,p\n,r,,s,s\n,r,,t,s\n,r,,t,t\n", 2, 1, "an empty cell"}});
}

TEST_CASE("a size line may give the number of stars, which must be 1") {
    for (const std::string level : {rows, "1 1 1 2\n3 1 2 2\n3 3 4 2\n3 4 4 4\n"}) {
        for (const char* head : {"4 4 1\n", "4,4,1\n", "4x4 1\n", "4\n1\n", "Easy\n4 4\n1\n"}) {
            CAPTURE(head, level);
            check_read(parse_regions(head + level), regions("AAAB", "CABB", "CCDB", "CDDD"));
        }
        check_refuses({
            {"4 4 2\n" + level, 1, 5, "number of stars"},
            {"Hard\n4\n2\n" + level, 3, 1, "number of stars"},
            {"9 9 1\n" + level, 1, 1, "this size is not"},
            {"9 9 2\n" + level, 1, 1, "this size is not"},
        });
    }
}
