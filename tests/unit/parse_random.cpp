// Random boards and levels, drawn in random mixes of the forms in docs/board-files.md.
#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <random>
#include <string>
#include <vector>

#include <nqueens/layout.hpp>
#include <nqueens/regions.hpp>

#include "support/parse_checks.hpp"

using namespace nqueens;

namespace {

using strings = std::vector<std::string>;
using table = std::vector<strings>;

/// Uses the generator's own numbers, which are the same in every standard library.
class dice {
public:
    std::size_t below(std::size_t limit) { return numbers_() % limit; }
    bool one_in(std::size_t count) { return below(count) == 0; }
    std::string pick(std::initializer_list<std::string> choices) {
        return choices.begin()[below(choices.size())];
    }

private:
    std::mt19937 numbers_{1850};  // NOLINT(cert-msc32-c,cert-msc51-cpp): a failure must repeat
};

std::string join(const strings& parts, const std::string& between) {
    std::string all;
    for (const std::string& part : parts) all += (&part == parts.data() ? "" : between) + part;
    return all;
}

std::string label(std::size_t index, std::size_t n, std::size_t style) {
    if (style == 0) return std::to_string(index);
    if (style == 1) return std::to_string(n - index);
    return (index < 26 ? "" : "a") + std::string(1, static_cast<char>('a' + index % 26));
}

void add_labels(table& rows, dice& random) {
    const std::size_t n = rows.size();
    const bool left = random.one_in(2);
    const std::size_t style = random.below(3);
    strings head(left ? 1 : 0);
    for (std::size_t index = 0; index < n; ++index) head.push_back(label(index, n, style));
    const std::size_t ranks = random.below(3);
    const bool right = random.one_in(4);
    for (std::size_t row = 0; row < n; ++row) {
        if (left) rows[row].insert(rows[row].begin(), label(row, n, ranks));
        if (right) rows[row].push_back(label(row, n, ranks));
    }
    if (random.one_in(2)) rows.insert(rows.begin(), head);
    if (random.one_in(2)) rows.push_back(head);
}

strings as_lines(const table& rows, const std::string& between) {
    strings lines;
    for (const strings& row : rows) lines.push_back(join(row, between));
    return lines;
}

strings as_frame(const table& rows, dice& random) {
    const std::string bar = random.pick({"|", "│", "║"});
    const std::string space = random.pick({"", " "});
    const std::size_t n = rows[0].size();
    const std::string rule = random.pick({repeat("+---", n) + "+", "├" + repeat("─┼", n),
                                          repeat("|---", n) + "|", repeat("====", n)});
    const bool every_row = random.one_in(2);
    strings lines{rule};
    for (const strings& row : rows) {
        lines.push_back(join({bar, join(row, join({space, space}, bar)), bar}, space));
        if (every_row || &row == &rows.back()) lines.push_back(rule);
    }
    return lines;
}

strings as_list(const table& rows, dice& random) {
    const std::string brackets = random.pick({"[]", "{}", "()"});
    const std::string quote = random.pick({"", "'", "\""});
    const std::string between = quote + random.pick({",", ", ", " ", ",\n    "}) + quote;
    strings lists;
    for (const strings& row : rows) {
        lists.push_back(brackets[0] + join({quote, quote}, join(row, between)) + brackets[1]);
    }
    const std::string name = random.pick({"", "", "board = "});
    return {name + brackets[0] + join(lists, random.pick({",", ",\n ", "\n"})) + brackets[1]};
}

std::string as_file(strings lines, std::size_t n, dice& random) {
    const std::string indent = random.pick({"", "", "  "});
    if (random.one_in(4)) {
        const std::string fence = random.pick({"```", "~~~"});
        lines.insert(lines.begin(), fence + "text");
        lines.push_back(fence);
    }
    if (random.one_in(4)) lines.insert(lines.begin(), std::to_string(n));
    const std::string title = random.pick(
        {"", "", "", "", "Level 12\n", "# Monday\n\n", "Puzzle 1\n--------\n", "Easy\n====\n",
         "Q3.\n", "Legend: Q . #\n", "No. 1\n", "1 solution\n", "Case #1:\n", "2026-01-10\n",
         "*** Hard ***\n", "Queens #252\nby the setter\n", "Q = queen, . = open\n"});
    const std::string line_end = random.pick({"\n", "\r\n", "\r", "\n\n"});
    const std::string mark = random.pick({"", "\xEF\xBB\xBF"});
    return mark + title + indent + join(lines, line_end + indent) + random.pick({"", line_end});
}

struct drawn_board {
    layout puzzle;
    table rows;
    std::size_t form;  // packed, separated, framed or a list
};

drawn_board random_board(dice& random) {
    const std::size_t n = 3 + random.below(random.one_in(4) ? 30 : 8);
    const std::size_t form = random.below(4);
    std::string queen = random.pick({"Q", "q", "1", "♛", "♕"});
    std::string open = random.pick({".", "_", "-", "0", "·", "⭘"});
    if (form == 2 && random.one_in(3)) open = " ";
    if (form != 0 && random.one_in(3)) {
        const std::string tail = random.pick({".", ".0", ".000e+00", ""});
        queen = tail.empty() ? "True" : "1" + tail;
        open = tail.empty() ? "False" : "0" + tail;
    }

    drawn_board board{layout(n), table(n, strings(n, open)), form};
    for (std::size_t count = random.below(2 * n); count != 0; --count) {
        const square where{.row = random.below(n), .column = random.below(n)};
        const bool given = random.one_in(2);
        board.puzzle.clear(where);
        given ? board.puzzle.place(where) : board.puzzle.block(where);
        board.rows[where.row][where.column] = given ? queen : "#";
    }
    return board;
}

std::string draw(drawn_board board, dice& random) {
    const std::size_t n = board.puzzle.size();
    if ((board.form == 1 || board.form == 2) && random.one_in(2)) add_labels(board.rows, random);
    if (board.form == 2) return as_file(as_frame(board.rows, random), n, random);
    if (board.form == 3) return as_file(as_list(board.rows, random), n, random);
    const std::string between = board.form == 0 ? "" : random.pick({" ", ",", ";", "\t", ", "});
    return as_file(as_lines(board.rows, between), n, random);
}

/// Region k holds square (k, k), and the others copy the square on their left or above.
table random_level(std::size_t n, bool numbers, dice& random) {
    const std::string letters =
        random.pick({"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef", "abcdefghijklmnopqrstuvwxyz012345"});
    table rows(n, strings(n));
    for (std::size_t row = 0; row < n; ++row) {
        for (std::size_t column = 0; column < n; ++column) {
            const bool above = column == 0 || (row != 0 && random.one_in(2));
            if (row == column) {
                rows[row][column] = numbers ? std::to_string(row) : letters.substr(row, 1);
            } else {
                rows[row][column] = above ? rows[row - 1][column] : rows[row][column - 1];
            }
        }
    }
    return rows;
}

/// Drops, blanks or doubles an item.
template <class Item>
void damage(std::vector<Item>& items, std::size_t at, std::size_t how, const Item& blank) {
    const auto place = items.begin() + static_cast<std::ptrdiff_t>(at);
    if (how == 0) items.erase(place);
    if (how == 1) *place = blank;
    if (how == 2) items.insert(place, Item(*place));
}

/// Damages a row, a cell, a column, or a column below the first row.
void damage(table& rows, dice& random) {
    const std::size_t n = rows.size();
    const std::size_t part = random.below(4);
    const std::size_t how = random.below(3);
    const std::size_t row = random.below(n);
    const std::size_t column = random.below(n);
    if (part == 0) damage(rows, row, how, strings(n));
    if (part == 1) damage(rows[row], column, how, std::string());
    if (part < 2) return;
    for (std::size_t at = part - 2; at < n; ++at) damage(rows[at], column, how, std::string());
}

/// In some plain form, and with no size line or labels, which would give the damage away.
std::string draw_bare(const table& rows, bool may_pack, dice& random) {
    const std::size_t form = random.below(4);
    if (form == 0) return join(as_list(rows, random), "\n");
    const std::string between =
        form == 1 && may_pack ? "" : random.pick({" ", ",", ";", "\t", "|"});
    return random.pick({"", "Monday 1\n"}) + join(as_lines(rows, between), "\n") + '\n';
}

/// Damage can leave a whole square: with a blank for an open square, or with padding in the gaps.
template <class Result, class Same>
bool is_refused_noted_or_as_drawn(const Result& parsed, table rows, Same same) {
    if (!parsed || (parsed.note() && parsed.note()->message.starts_with("skipped"))) return true;
    const auto as_drawn = [&] {
        const auto fits = [&](const strings& row) { return row.size() == parsed->size(); };
        return rows.size() == parsed->size() && std::ranges::all_of(rows, fits) &&
               same(*parsed, rows);
    };
    if (as_drawn()) return true;
    for (strings& row : rows) std::erase(row, "");
    std::erase(rows, strings());
    return as_drawn();
}

bool is_board(const layout& board, const table& rows) {
    const std::size_t n = rows.size();
    for (std::size_t at = 0; at < n * n; ++at) {
        const std::string& drawn = rows[at / n][at % n];
        const cell read = board.at(at / n, at % n);
        if ((read == cell::blocked) != (drawn == "#")) return false;
        if ((read == cell::queen) != (drawn == "Q")) return false;
    }
    return true;
}

bool is_level(const regions& level, const table& rows) {
    strings names;
    for (std::size_t at = 0, n = rows.size(); at < n * n; ++at) {
        const std::string& name = rows[at / n][at % n];
        if (std::ranges::count(names, name) == 0) names.push_back(name);
        const std::size_t region = level.at(at / n, at % n);
        if (region >= names.size() || names[region] != name) return false;
    }
    return true;
}

}  // namespace

TEST_CASE("a damaged board is refused, or noted, or read as it is drawn") {
    dice random;
    for (int round = 0; round < 4000; ++round) {
        const std::size_t n = 3 + random.below(6);
        table rows(n, strings(n, random.pick({".", "-", "_", "0"})));
        for (std::size_t count = random.below(n); count != 0; --count) {
            const std::size_t row = random.below(n);
            rows[row][random.below(n)] = random.pick({"Q", "#"});
        }
        damage(rows, random);
        const std::string text = draw_bare(rows, true, random);
        CAPTURE(text);
        CHECK(is_refused_noted_or_as_drawn(parse_layout(text), rows, is_board));
    }
}

TEST_CASE("a damaged level is refused, or noted, or read as it is drawn") {
    dice random;
    for (int round = 0; round < 4000; ++round) {
        const bool numbers = random.one_in(2);
        table rows = random_level(4 + random.below(8), numbers, random);
        if (random.one_in(2)) {
            // A region that lies only in the top row lets the rows below pass for a whole level.
            std::ranges::reverse(rows);
            strings& top = rows.front();
            const auto others = static_cast<std::ptrdiff_t>(random.below(top.size()));
            std::fill(top.begin() + others, top.end() - 1, top.back());
        }
        damage(rows, random);
        const std::string text = draw_bare(rows, !numbers, random);
        CAPTURE(text);
        CHECK(is_refused_noted_or_as_drawn(parse_regions(text), rows, is_level));
    }
}

TEST_CASE("a random board reads back") {
    dice random;
    for (int round = 0; round < 2000; ++round) {
        const drawn_board board = random_board(random);
        const std::string text = draw(board, random);
        CAPTURE(text);
        check_read(parse_layout(text), board.puzzle);
    }
}

TEST_CASE("a random board with a row too many or too few, or a mistyped cell, is refused") {
    dice random;
    for (int round = 0; round < 2000; ++round) {
        drawn_board board = random_board(random);
        const std::size_t n = board.rows.size();
        const std::size_t which = random.below(n);
        const strings row = board.rows[which];
        const bool blank = row[0] == " " || row[1] == " ";
        const std::size_t fault = random.below(3);
        if (fault == 0) board.rows[which][random.below(n)] = random.pick({"K", "?", "7"});
        if (fault == 1 && !blank) board.rows.push_back(row);
        if (fault == 2 || (fault == 1 && blank)) board.rows.pop_back();
        const std::string text = draw(board, random);
        CAPTURE(text);
        CHECK_FALSE(parse_layout(text).has_value());
    }
}

TEST_CASE("a random level reads back") {
    dice random;
    for (int round = 0; round < 1000; ++round) {
        const std::size_t n = 4 + random.below(random.one_in(4) ? 29 : 8);
        const bool numbers = random.one_in(2);
        const table rows = random_level(n, numbers, random);
        const std::size_t form = random.below(4);
        strings lines = as_lines(rows, numbers ? random.pick({" ", ","}) : random.pick({"", " "}));
        if (form == 1) lines = {join(lines, random.pick({" ", "/", "; "}))};
        if (form == 2) lines = as_frame(rows, random);
        if (form == 3) lines = as_list(rows, random);
        const std::string text = as_file(lines, n, random);
        CAPTURE(text);
        const auto level = parse_regions(text);
        REQUIRE(level->size() == n);
        CHECK(is_level(*level, rows));
    }
}
