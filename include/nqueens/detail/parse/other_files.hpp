// When a text is refused: is it something else altogether? Then that is the cause to name.
#pragma once

#include <cstddef>
#include <string_view>

#include <nqueens/detail/parse/causes.hpp>
#include <nqueens/detail/parse/cells.hpp>
#include <nqueens/detail/parse/level_reader.hpp>
#include <nqueens/detail/parse/line_kinds.hpp>
#include <nqueens/detail/parse/splitter.hpp>

namespace nqueens::detail::parse {

/// In UTF-16 and UTF-32, the zeros of a board's characters come at regular places.
constexpr cause_at other_encoding(std::string_view text) {
    const std::size_t size = text.size() < 1024 ? text.size() : 1024;
    const char* const bytes = text.data();
    std::size_t zeros[4]{};
    std::size_t control = no_index;
    for (std::size_t at = size; at-- != 0;) {
        if (static_cast<unsigned char>(bytes[at]) >= ' ' || bytes[at] == '\x1B') continue;
        if (!has(decode(bytes, at, size).is, kind::between)) control = at;
        if (bytes[at] == 0) ++zeros[at % 4];
    }
    const auto mostly = [&](std::size_t place) { return zeros[place] * 8 > size; };
    const auto seldom = [&](std::size_t place) { return zeros[place] * 16 < size; };
    if ((seldom(0) && mostly(2) && mostly(3)) || (mostly(0) && mostly(1) && seldom(3))) {
        return {cause::utf32, 0};
    }
    if (text.starts_with(std::string_view("\xFF\xFE\0\0", 4))) return {cause::utf32, 0};
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
        (mostly(0) && mostly(2) && seldom(1)) || (mostly(1) && mostly(3) && seldom(0))) {
        return {cause::utf16, 0};
    }
    return control == no_index ? cause_at{} : cause_at{cause::not_text, control};
}

/// "b4" or "Qb4".
constexpr bool names_square(const excerpt& token) {
    std::string_view text = token.text();
    if (text.size() > 2 && text.front() == 'Q') text.remove_prefix(1);
    const auto is = [&](std::size_t at, kinds wanted) {
        return has(decode(text.data(), at, text.size()).is, wanted);
    };
    return is(0, kind::capital | kind::lower_case | kind::queen | kind::cross) &&
           is(1, kind::one | kind::digit) &&
           (text.size() == 2 || (text.size() == 3 && is(2, kind::number)));
}

/// If the line is a list, of what? Some tokens may introduce it, as in "Queens at b4 and d5".
constexpr cause_at list_in(const line& tokens) {
    const bool digits =
        tokens.count == 1 && tokens.length > 3 && only(tokens.made_of, kind::number);
    line listed;
    if (digits) listed.add_characters(tokens.items[0]);
    for (std::size_t index = 0; index < tokens.count; ++index) {
        const excerpt& token = tokens.items[index];
        const bool number = only(token.made_of, kind::number) && token.length <= 2;
        if (number || token.text() == "-1" || names_square(token)) listed.add(token);
    }
    if (listed.count < 2 && listed.count != tokens.count) return {};
    const bool squares = listed.count == 2 || !only(listed.made_of, kind::number | kind::dash);
    return {squares ? cause::list_of_squares : cause::list_of_columns, listed.first_unknown()};
}

/// "1Q2/3Q/Q3/2Q1". A date has only two slashes.
constexpr bool has_fen(const line& tokens) {
    for (std::size_t index = 0; index < tokens.count; ++index) {
        const excerpt& token = tokens.items[index];
        if (!has(token.made_of, kind::number) || has(token.made_of, kind::colon | kind::dot)) {
            continue;
        }
        std::size_t slashes = 0;
        for (const char byte : token.text()) slashes += byte == '/' ? 1 : 0;
        if (slashes >= 3) return true;
    }
    return false;
}

/// The better cause, if there is one, for a text that read_board refused.
constexpr cause_at diagnose(std::string_view text, cause_at error) {
    if (const cause_at encoding = other_encoding(text)) return encoding;

    cause_at other;  // what the text ends with, from where that begins
    std::size_t rows = 0;
    std::size_t repeating = 0;  // lines with some cell twice, which no list of solutions has
    std::size_t listed = 0;     // characters
    bool any_unknown = false;
    for (splitter rest(text); !rest.done();) {
        const line tokens = rest.next();
        if (is_stroke(tokens) && tokens.count > 1) other = {};
        if (is_frame(tokens) || is_stroke(tokens)) continue;
        const bool squares = is_squares(tokens);
        if (squares && tokens.length > 2 && tokens.count != 2 && ++rows > 16) return error;
        any_unknown = any_unknown || !squares;

        const cause_at here = has_fen(tokens) ? cause_at{cause::fen, tokens.at()} : list_in(tokens);
        if (here.why != other.why || other.at == no_index) other = here;
        listed += here ? tokens.length : 0;
        if (here && tokens.count > 2 && tokens.distinct() < tokens.count) ++repeating;
    }
    if (!any_unknown) return error;

    const level_reading level = read_level(text);
    if (!level.error && level.size > (rows == 0 ? 2 : 3)) {
        return {cause::region_level, level.first_row()};
    }
    const bool only_that = rows == 0 && listed > 1 && repeating < 2;
    return only_that && other && other.at != no_index ? other : error;
}

}  // namespace nqueens::detail::parse
