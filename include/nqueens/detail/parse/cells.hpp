// Lines, words and cells. A word may be one cell, as "1.0" is, or several, as ".Q.." is.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <nqueens/detail/parse/characters.hpp>
#include <nqueens/detail/support/integer.hpp>

namespace nqueens::detail::parse {

/// A word, or a cell. Every place in this folder is a count of bytes into `source`, the whole text.
struct token {
    const char* source = "";
    std::size_t at = 0;
    std::size_t end = 0;
    std::size_t length = 0;  // in characters
    kinds made_of = 0;
    std::uint32_t digest = 0;  // of a single character, its code

    [[nodiscard]] constexpr std::string_view text() const { return {source + at, end - at}; }
};

/// The empty cells of one line of a sheet, such as ",Q,,.".
struct empty_cells {
    std::size_t first = no_index;  // or where a line of spaces begins
    std::uint32_t all = 0;         // a digest of their columns,
    std::uint32_t inner = 0;       // and one without those that end the line

    constexpr void add(std::size_t at, std::size_t words_before) {
        if (all == 0) first = at;
        all = all * 37 + static_cast<std::uint8_t>(words_before + 1);
    }
};

/// The words or the cells of a line of the text, or of one row of a nested list.
struct line {
    static constexpr std::size_t capacity = 40;  // the widest row, and a few words beside it

    token tokens[capacity];
    std::size_t count = 0;   // of the tokens kept
    std::size_t total = 0;   // with those past the capacity
    std::size_t length = 0;  // their characters
    kinds made_of = 0;
    bool packed = false;     // several cells came from one word
    bool bracketed = false;  // it began with a bracket
    std::size_t bars = 0;
    std::uint32_t blanks = 0;  // a digest of the columns that are blank between bars
    empty_cells empty;

    constexpr void add(const token& next) {
        if (count < capacity) tokens[count++] = next;
        if (next.made_of == kind::blank) blanks = blanks * 37 + static_cast<std::uint8_t>(count);
        ++total;
        length += next.length;
        made_of |= next.made_of;
        empty.inner = empty.all;
    }

    constexpr void add_characters(const token& word) {
        for (std::size_t at = word.at; at < word.end;) {
            const character next = decode(word.source, at, word.end);
            if (next.is != kind::invisible) {
                add({.source = word.source,
                     .at = at,
                     .end = at + next.bytes,
                     .length = 1,
                     .made_of = next.is,
                     .digest = next.code});
            }
            at += next.bytes;
        }
        packed = packed || word.length > 1;
    }

    [[nodiscard]] constexpr std::size_t at() const { return tokens[0].at; }
    [[nodiscard]] constexpr const token& last() const { return tokens[count - 1]; }
    [[nodiscard]] constexpr std::size_t span() const { return count == 0 ? 0 : last().end - at(); }

    /// Whether this token touches the one before it.
    [[nodiscard]] constexpr bool joined(std::size_t index) const {
        return index != 0 && tokens[index - 1].end == tokens[index].at;
    }

    [[nodiscard]] constexpr std::size_t distinct() const {
        std::size_t found = 0;
        for (std::size_t index = 0; index < count; ++index) {
            std::size_t first = 0;
            while (tokens[first].digest != tokens[index].digest) ++first;
            if (first == index) ++found;
        }
        return found;
    }

    /// Where the first token is that is no square, or no_index.
    [[nodiscard]] constexpr std::size_t first_unknown() const {
        if (only(made_of, kind::square)) return no_index;
        std::size_t index = 0;
        while (index + 1 < count && only(tokens[index].made_of, kind::square)) ++index;
        return tokens[index].at;
    }
};

/// The cells of a line whose characters may be anything: its words, or those of its only word.
constexpr line plain_cells(const line& words) {
    line cells;
    if (words.count == 1) cells.add_characters(words.tokens[0]);
    if (words.count != 1) cells = words;
    return cells;
}

/// For a number with a sign, a point or an exponent: kind::zero, kind::one, or kind::other for any
/// other value. For any other word, such as "0100", nothing.
constexpr kinds number_in(const token& word) {
    const char* const text = word.source;
    std::size_t at = word.at;
    const std::size_t end = word.end;
    const auto take = [&](char first, char second) {
        const bool found = at < end && (text[at] == first || text[at] == second);
        if (found) ++at;
        return found;
    };
    bool plain = true;  // every digit after the first is a zero
    const auto take_digits = [&] {
        const std::size_t start = at;
        while (at < end && text[at] >= '0' && text[at] <= '9') plain &= text[at++] == '0';
        return at != start;
    };

    const bool negative = take('-', '+') && text[word.at] == '-';
    if (only(word.made_of, kind::number) || at == end || text[at] < '0' || text[at] > '9') return 0;
    const char lead = text[at++];
    const bool large = take_digits();
    if (large && lead == '0') return 0;
    if (take('.', ',')) take_digits();
    const bool zero = plain && lead == '0';
    if (take('e', 'E')) {
        take('+', '-');
        if (!take_digits()) return 0;
    }
    take('f', 'F');

    if (at != end) return 0;
    if (zero) return kind::zero;
    return plain && lead == '1' && !large && !negative ? kind::one : kind::other;
}

/// Whether the word is these small letters, in either case.
constexpr bool spells(const token& word, const char* letters) {
    std::size_t at = word.at;
    while (at < word.end && (word.source[at] | 0x20) == letters[at - word.at]) ++at;
    return at == word.end && letters[at - word.at] == '\0';
}

/// The kind of square that a whole word stands for, as "1.0", "True" and the "_Q_" of "|_Q_|___|"
/// do. Nothing for other words.
constexpr kinds long_cell_in(const token& word, const line& around) {
    if (has(word.made_of, kind::number)) return number_in(word);
    if (spells(word, "false")) return kind::zero;
    if (spells(word, "true")) return kind::one;
    if (around.bars < 3 || !has(word.made_of, kind::underscore)) return 0;

    std::size_t unpadded = word.length;
    for (const char byte : word.text()) unpadded -= byte == '_' ? 1 : 0;
    if (unpadded == 0) return kind::underscore;
    return unpadded == 1 ? word.made_of & ~kind::underscore : 0;
}

/// What no line can tell by itself about the way that a board is drawn.
struct drawing {
    bool word_rows = false;   // each row is one word, so "1.0" is three squares
    bool blank_cells = true;  // "| |" is a square, and not a double frame
    bool left_labels = false;
    bool right_labels = false;
    bool whole_words = false;  // among other words, one that is no squares stays one cell
};

/// The cells of a row of a board, without its labels.
constexpr line board_cells(const line& words, const drawing& drawn = {}) {
    const std::size_t first = drawn.left_labels && words.count > 1 ? 1 : 0;
    const std::size_t end = words.count - (drawn.right_labels && words.count > 1 ? 1 : 0);
    line cells;
    for (std::size_t index = first; index < end; ++index) {
        token word = words.tokens[index];
        if (word.length == 1) {
            if (word.made_of != kind::blank || drawn.blank_cells) cells.add(word);
            continue;
        }
        const bool squares = only(word.made_of, kind::square);
        if (const kinds square = squares && drawn.word_rows ? 0 : long_cell_in(word, words)) {
            word.made_of = square;
            cells.add(word);
        } else if (drawn.whole_words && end - first > 1 && !squares) {
            cells.add(word);
        } else {
            cells.add_characters(word);
        }
    }
    return cells;
}

constexpr bool is_squares(const line& words, const drawing& drawn = {}) {
    return words.count != 0 && (only(words.made_of, kind::square) ||
                                only(board_cells(words, drawn).made_of, kind::square));
}

}  // namespace nqueens::detail::parse
