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
constexpr finding other_encoding(std::string_view text) {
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
    return control == no_index ? finding{} : finding{cause::not_text, control};
}

/// "b4" or "Qb4".
constexpr bool names_square(const token& word) {
    std::string_view text = word.text();
    if (text.size() > 2 && text.front() == 'Q') text.remove_prefix(1);
    const auto is = [&](std::size_t at, kinds wanted) {
        return has(decode(text.data(), at, text.size()).is, wanted);
    };
    return is(0, kind::capital | kind::lower_case | kind::queen | kind::cross) &&
           is(1, kind::one | kind::digit) &&
           (text.size() == 2 || (text.size() == 3 && is(2, kind::number)));
}

/// If the line is a list, of what? Some words may introduce it, as in "Queens at b4 and d5".
constexpr finding list_in(const line& words) {
    const bool digits = words.count == 1 && words.length > 3 && only(words.made_of, kind::number);
    line items;
    if (digits) items.add_characters(words.tokens[0]);
    for (std::size_t index = 0; index < words.count; ++index) {
        const token& word = words.tokens[index];
        const bool number = only(word.made_of, kind::number) && word.length <= 2;
        if (number || word.text() == "-1" || names_square(word)) items.add(word);
    }
    if (items.count < 2 && items.count != words.count) return {};
    const bool squares = items.count == 2 || !only(items.made_of, kind::number | kind::dash);
    return {squares ? cause::list_of_squares : cause::list_of_columns, items.first_unknown()};
}

/// "1Q2/3Q/Q3/2Q1". A date has only two slashes.
constexpr bool has_fen(const line& words) {
    for (std::size_t index = 0; index < words.count; ++index) {
        const token& word = words.tokens[index];
        if (!has(word.made_of, kind::number) || has(word.made_of, kind::colon | kind::dot)) {
            continue;
        }
        std::size_t slashes = 0;
        for (const char byte : word.text()) slashes += byte == '/' ? 1 : 0;
        if (slashes >= 3) return true;
    }
    return false;
}

/// The better cause, if there is one, for a text that read_board refused.
constexpr finding diagnose(std::string_view text, finding error) {
    if (const finding encoding = other_encoding(text)) return encoding;

    finding other;  // what the text ends with, from where that begins
    std::size_t rows = 0;
    std::size_t repeating = 0;  // lines with some cell twice, which no list of solutions has
    std::size_t listed = 0;     // characters
    bool any_unknown = false;
    for (splitter rest(text); !rest.done();) {
        const line words = rest.next();
        if (is_stroke(words) && words.count > 1) other = {};
        if (is_frame(words) || is_stroke(words)) continue;
        const bool squares = is_squares(words);
        if (squares && words.length > 2 && words.count != 2 && ++rows > 16) return error;
        any_unknown = any_unknown || !squares;

        const finding here = has_fen(words) ? finding{cause::fen, words.at()} : list_in(words);
        if (here.why != other.why || other.at == no_index) other = here;
        listed += here ? words.length : 0;
        if (here && words.count > 2 && words.distinct() < words.count) ++repeating;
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
