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

/// Follows the lines at the end of a text that are lists of numbers or of squares' names.
class list_of_places {
public:
    constexpr void add(const line& words) {
        const bool digits =
            words.count == 1 && words.length > 3 && only(words.made_of, kind::number);
        const line all = digits ? plain_cells(words) : words;
        line items;
        for (std::size_t index = 0; index < all.count; ++index) {
            const token& word = all.tokens[index];
            const bool number =
                (only(word.made_of, kind::number) && word.length <= 2) || word.text() == "-1";
            if (number || names_square(word)) items.add(word);
        }
        // Some words may say what the list is, as in "Queens at b4 and d5".
        if (items.count < 2 && items.count != all.count) {
            *this = {};
            return;
        }
        if (at_ == no_index) at_ = first_unknown(items);
        named_ = named_ || !only(items.made_of, kind::number | kind::dash);
        items_ += items.count;
        pairs_ += items.count == 2 ? 1 : 0;
        longer_ += items.count > 2 ? 1 : 0;
        repeats_ = repeats_ || items.distinct() < items.count;
    }

    [[nodiscard]] constexpr finding verdict() const {
        if (at_ == no_index) return {};
        const bool coordinates = pairs_ != 0 && longer_ == 0 && (items_ > 2 || !repeats_);
        if (named_ || coordinates) return {cause::list_of_squares, at_};
        return items_ > 2 && (!repeats_ || longer_ == 1) ? finding{cause::list_of_columns, at_}
                                                         : finding{};
    }

    [[nodiscard]] constexpr bool repeats() const { return repeats_; }

private:
    std::size_t at_ = no_index;
    bool named_ = false;
    std::size_t items_ = 0;
    std::size_t pairs_ = 0;  // lines of two items
    std::size_t longer_ = 0;
    bool repeats_ = false;
};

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

    list_of_places list;
    finding fen;
    std::size_t rows = 0;
    std::size_t others = 0;
    bool any_unknown = false;
    kinds last = 0;
    for (splitter rest(text); !rest.done();) {
        const line words = rest.next();
        if (is_frame(words) || is_stroke(words)) continue;
        const std::size_t unknown = first_unknown(board_cells(words, {}));
        ++(unknown == no_index && words.length > 2 && words.count != 2 ? rows : others);
        if (rows > others + 8) return error;  // it is a board

        any_unknown = any_unknown || unknown != no_index;
        last = words.made_of;
        list.add(words);
        if (!fen && has_fen(words)) fen = {cause::fen, unknown};
        const line cells = plain_cells(words);
        const bool drawn = has(cells.made_of, kind::open | kind::queen) && cells.distinct() <= 4;
        if (error.why == cause::no_board && drawn && unknown != no_index) {
            error = {cause::unknown_character, unknown};
        }
    }

    if (!any_unknown) return error;

    const finding places = rows == 0 ? list.verdict() : finding{};
    if (places && !list.repeats()) return places;
    const level_reading level = read_level(text);
    const bool nearly = level.error.why == cause::too_many_regions && rows == 0 && level.size > 3 &&
                        !has(last, kind::zero);
    if (nearly || (!level.error && level.size > (rows == 0 ? 2 : 3))) {
        return {cause::region_level, level.first_row()};
    }
    if (places) return places;
    return rows == 0 && fen ? fen : error;
}

}  // namespace nqueens::detail::parse
