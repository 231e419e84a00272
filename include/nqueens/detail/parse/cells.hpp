// Lines, tokens and cells. A token may be one cell, as "1.0" is, or several, as ".Q.." is.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <nqueens/detail/parse/characters.hpp>
#include <nqueens/detail/support/integer.hpp>

namespace nqueens::detail::parse {

/// A token, or a cell. Every place in this folder counts bytes into `source`, the whole text.
struct excerpt {
    const char* source = "";
    std::size_t at = 0;
    std::size_t end = 0;
    std::size_t length = 0;  // in characters
    kinds made_of = 0;
    std::uint32_t digest = 0;  // of a single character, its code

    [[nodiscard]] constexpr std::string_view text() const { return {source + at, end - at}; }

    /// The same word. One character is known by its code, whatever invisible ones follow it.
    constexpr bool operator==(const excerpt& other) const {
        return length + other.length > 2 ? text() == other.text() : digest == other.digest;
    }
};

/// The empty cells of one line of a sheet, such as ",Q,,.".
struct empty_cells {
    std::size_t first = no_index;  // or where a line of spaces begins
    std::size_t count = 0;
    std::uint64_t all = 0;    // a bit for each of their columns, which wrap round after 64,
    std::uint64_t inner = 0;  // and the same without those that end the line

    constexpr void add(std::size_t at, std::size_t tokens_before) {
        if (count == 0) first = at;
        all ^= std::uint64_t{1} << (tokens_before + count++) % 64;
    }

    /// "A,,B" has a gap. ",,A,B" has only a margin, whose bits are the lowest.
    [[nodiscard]] constexpr bool has_gap() const { return (inner & (inner + 1)) != 0; }
};

/// The tokens or the cells of a line of the text, or of one row of a nested list.
struct line {
    static constexpr std::size_t capacity = 40;  // the widest row, and a few tokens beside it

    excerpt items[capacity];
    std::size_t count = 0;   // of the items kept
    std::size_t total = 0;   // with those past the capacity
    std::size_t length = 0;  // their characters
    std::size_t fields = 0;  // tokens that begin the line, or follow a comma, tab or bar
    std::size_t squares = 0;
    kinds made_of = 0;
    bool packed = false;     // several cells came from one token
    bool bracketed = false;  // it began with a bracket
    std::size_t bars = 0;
    empty_cells empty;
    std::uint64_t blanks = 0;  // a bit for each column that is blank between bars, as in `empty`

    constexpr void add(const excerpt& next) {
        if (count < capacity) items[count++] = next;
        if (next.made_of == kind::blank) blanks ^= std::uint64_t{1} << total % 64;
        ++total;
        length += next.length;
        squares += (next.made_of & ~kind::square) == 0 ? 1 : 0;
        made_of |= next.made_of;
        empty.inner = empty.all;
    }

    constexpr void add_characters(const excerpt& token) {
        for (std::size_t at = token.at; at < token.end;) {
            const character next = decode(token.source, at, token.end);
            const std::size_t from = at;
            at += next.bytes;
            // NOLINTNEXTLINE(modernize-use-designated-initializers)
            if (next.is != kind::invisible) add({token.source, from, at, 1, next.is, next.code});
        }
        packed = packed || token.length > 1;
    }

    [[nodiscard]] constexpr std::size_t at() const { return items[0].at; }
    [[nodiscard]] constexpr const excerpt& last() const { return items[count - 1]; }
    [[nodiscard]] constexpr std::size_t span() const { return count == 0 ? 0 : last().end - at(); }

    /// Where the first excerpt is that is no square, or no_index.
    [[nodiscard]] constexpr std::size_t first_unknown() const {
        if (only(made_of, kind::square)) return no_index;
        std::size_t index = 0;
        while (index + 1 < count && only(items[index].made_of, kind::square)) ++index;
        return items[index].at;
    }
};

/// The cells of a line whose characters may be anything: its tokens, or those of its only token.
constexpr line plain_cells(const line& tokens) {
    line cells = tokens.count == 1 ? line() : tokens;
    if (tokens.count == 1) cells.add_characters(tokens.items[0]);
    return cells;
}

/// For a number with a sign, a point or an exponent: kind::zero, kind::one, or kind::other for any
/// other value. For any other token, such as "0100", nothing.
constexpr kinds number_in(const excerpt& token) {
    const char* const text = token.source;
    std::size_t at = token.at;
    const std::size_t end = token.end;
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

    const bool negative = take('-', '+') && text[token.at] == '-';
    if (only(token.made_of, kind::number)) return 0;
    if (at == end || text[at] < '0' || text[at] > '9') return 0;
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

/// Whether the token is these small letters, in either case.
constexpr bool spells(const excerpt& token, const char* letters) {
    std::size_t at = token.at;
    while (at < token.end && (token.source[at] | 0x20) == letters[at - token.at]) ++at;
    return at == token.end && letters[at - token.at] == '\0';
}

/// The kind of square that a whole token stands for, as "1.0", "True" and the "_Q_" of "|_Q_|___|"
/// do. Nothing for other tokens.
constexpr kinds long_cell_in(const excerpt& token, const line& around) {
    if (has(token.made_of, kind::number)) return number_in(token);
    if (spells(token, "false")) return kind::zero;
    if (spells(token, "true")) return kind::one;
    if (around.bars < 3 || !has(token.made_of, kind::underscore)) return 0;

    std::size_t unpadded = token.length;
    for (const char byte : token.text()) unpadded -= byte == '_' ? 1 : 0;
    if (unpadded == 0) return kind::underscore;
    return unpadded == 1 ? token.made_of & ~kind::underscore : 0;
}

/// What no line can tell by itself about the way that a board is drawn.
struct drawing {
    bool token_rows = false;  // each row is one token, so "1.0" is three squares
    bool blank_cells = true;  // "| |" is a square, and not a double frame
    bool left_labels = false;
    bool right_labels = false;
};

/// The cells of a row of a board, without its labels.
constexpr line board_cells(const line& tokens, const drawing& drawn = {}) {
    const std::size_t first = drawn.left_labels && tokens.count > 1 ? 1 : 0;
    const std::size_t end = tokens.count - (drawn.right_labels && tokens.count > 1 ? 1 : 0);
    line cells;
    for (std::size_t index = first; index < end; ++index) {
        excerpt token = tokens.items[index];
        if (token.length == 1) {
            if (token.made_of != kind::blank || drawn.blank_cells) cells.add(token);
            continue;
        }
        const bool squares = only(token.made_of, kind::square);
        if (const kinds square = squares && drawn.token_rows ? 0 : long_cell_in(token, tokens)) {
            token.made_of = square;
            cells.add(token);
        } else {
            cells.add_characters(token);
        }
    }
    return cells;
}

constexpr bool is_squares(const line& tokens, const drawing& drawn = {}) {
    return tokens.count != 0 && (only(tokens.made_of, kind::square) ||
                                 only(board_cells(tokens, drawn).made_of, kind::square));
}

}  // namespace nqueens::detail::parse
