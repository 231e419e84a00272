// All that the parsers can say about a text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <nqueens/detail/parse/characters.hpp>
#include <nqueens/diagnostic.hpp>

namespace nqueens::detail::parse {

// clang-format off
enum class cause : std::uint8_t {
    none, not_utf8, json_object, more_keys,
    no_board, unknown_character, remark, empty_cell, ambiguous, wrong_label, text_below,
    ragged, too_few_rows, too_many_rows, too_wide, wrong_size,
    no_level, unknown_region, empty_region, level_ragged, level_not_square,
    text_below_level, too_many_regions, too_few_regions, name_with_space, stars,
    cross_is_blocked, hash_is_blocked, tab, labels,  // notes, from here on
    title, title_and_blocked, title_and_labels,
};

/// Calls `say` with the message. A table would be shorter, but GCC's notes quote calls and show no
/// values, so each message must stand in a call of its own to appear in a compile error.
template <class Say>
constexpr const char* explain(cause why, Say say) {
    switch (why) {
    case cause::none: break;
    case cause::no_board:
        return say("no board, or an unknown character in each row: "
                   "draw one row a line, with Q for a queen, # for blocked and . for open");
    case cause::unknown_character:
        return say("unknown character: use Q for a queen, # for blocked and . for open");
    case cause::remark:
        return say("unknown character beside a row: put a remark on its own line, above the board");
    case cause::empty_cell: return say("an empty cell: write . for an open square");
    case cause::ambiguous:
        return say("ambiguous: with no open square, *, x and X may mean open or blocked; "
                   "write . for open and # for blocked");
    case cause::wrong_label:
        return say("this row's label is missing or out of order: label each row in turn, or none");
    case cause::text_below:
        return say("text below the board: give one board, and nothing after");
    case cause::ragged:
        return say("the layout is ragged: make this row as long as the others");
    case cause::too_few_rows:
        return say("the layout is not N x N: give as many rows as columns");
    case cause::too_many_rows:
        return say("more rows than columns: give one N x N board, and nothing after");
    case cause::too_wide:
        return say("more than 32 squares in a row: the largest board is 32 x 32");
    case cause::wrong_size:
        return say("this size is not the size of the board: correct it or remove it");
    case cause::no_level:
        return say("no level: draw one row a line, with a letter or a number for each region");
    case cause::unknown_region:
        return say("unknown character: name each square's region with a letter or a number");
    case cause::empty_region:
        return say("an empty cell: name each square's region with a letter or a number");
    case cause::level_ragged:
        return say("the level is ragged: make this row as long as the others");
    case cause::level_not_square:
        return say("the level is not N x N: give one level, with as many rows as columns");
    case cause::text_below_level:
        return say("text below the level: give one level, and nothing after");
    case cause::too_many_regions:
        return say("too many regions: an N x N level has exactly N regions, and this is the rarest");
    case cause::too_few_regions:
        return say("too few regions: an N x N level has exactly N regions");
    case cause::name_with_space:
        return say("a name in this row has a space in it: write each name as one word");
    case cause::stars:
        return say("this is the number of stars, and it must be 1: a region gets only one piece");
    case cause::not_utf8:
        return say("this is not UTF-8 text: save it as plain text or CSV, in UTF-8");
    case cause::json_object: return say("this is a JSON object: give only its grid");
    case cause::more_keys:
        return say("a key follows the grid: make the grid the record's last key, or give it alone");
    case cause::cross_is_blocked: return say("read *, x and X as blocked; write Q for a queen");
    case cause::hash_is_blocked: return say("read # as blocked; write . for an open square");
    case cause::tab: return say("read this tab as an indent; write . for an open square");
    case cause::title:
        return say("skipped this line as a title, though it could be part of the puzzle");
    case cause::title_and_blocked:
        return say("skipped this line as a title, though it could be part of the puzzle; "
                   "read any #, *, x and X as blocked");
    case cause::labels:
        return say("read an outer row or column as regions, though it counts as labels do");
    case cause::title_and_labels:
        return say("skipped this line as a title, and read what could be labels as regions");
    }
    return "";
}
// clang-format on

/// An error or a note, and the byte that it is about.
struct cause_at {
    cause why = cause::none;
    std::size_t at = 0;

    constexpr cause_at() = default;
    constexpr cause_at(cause reason, std::size_t place) : why(reason), at(place) {}

    constexpr explicit operator bool() const { return why != cause::none; }
};

constexpr diagnostic locate(const cause_at& found, std::string_view text) {
    if (!found) return {};
    const char* const message = explain(found.why, [](const char* said) { return said; });
    diagnostic place{.line = 1, .column = 1, .message = message};
    const char* const bytes = text.data();
    std::size_t start = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    for (std::size_t at = start; at < found.at; ++at) {
        if (bytes[at] != '\n' && bytes[at] != '\r') continue;
        if (bytes[at] == '\r' || at == 0 || bytes[at - 1] != '\r') ++place.line;
        start = at + 1;
    }
    for (; start < found.at; start += decode(bytes, start, found.at).bytes) ++place.column;
    return place;
}

}  // namespace nqueens::detail::parse
