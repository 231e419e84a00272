#include <initializer_list>
#include <string>

#include <nqueens/regions.hpp>

#include "support/parse_checks.hpp"

using namespace nqueens;
using namespace std::string_literals;

namespace {

void check_refuses(std::initializer_list<refusal> cases) {
    for (const refusal& each : cases) check_refused(parse_regions(each.text), each);
}

const char* const rows = "AAAB\nCABB\nCCDB\nCDDD\n";

}  // namespace

TEST_CASE("parse_regions reads each form of one level, under each title") {
    for (const char* title : {"", "\xEF\xBB\xBF", "Easy\n", "LEVEL\n=====\n", "Queens #12\n\n",
                              "4\n", "4x4\n", "252\n", "My first nice level\n", "2026-12-25\n"}) {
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
        {"Easy\nAAAB\nCABB\nCCDB", 2, 1, "too many regions"},
        {"AAAB\nCABB\nCCDB\nCDED", 4, 3, "too many regions"},
        {"Level 1\nAAB\nABB\nBBB", 2, 1, "too few regions"},
        {"AA?B\nCABB\nCCDB\nCDDD", 1, 3, "unknown character"},
        {"A,A,B\nA,,B\nC,C,C", 2, 3, "an empty cell"},
        {"Q.\n..", 1, 2, "unknown character"},
        {"5\n"s + rows, 1, 1, "this size is not"},
        {rows + "made by some good folk"s, 5, 1, "text below"},
        {repeat(std::string(33, 'A') + '\n', 33), 1, 33, "more than 32"},
        {"A\0\0\0B\0\0\0\n\0\0\0"s, 1, 1, "UTF-32"},
    });
}

TEST_CASE("nothing that could be part of a level is skipped") {
    check_refuses({
        {"ZZZZ\n"s + rows, 5, 1, "not N x N"},
        {"AAB\n"s + rows, 1, 1, "ragged"},
        {"AABB is given\n"s + rows, 1, 1, "ragged"},
        {repeat(rows, 2), 5, 1, "not N x N"},
        {"xxy\nxyy\nzzz\n"s + rows, 3, 1, "not N x N"},
        {"AABB AABB CCDD CCDD\nAAAB CABB CCDB CDDD", 1, 1, "not N x N"},
    });
}
