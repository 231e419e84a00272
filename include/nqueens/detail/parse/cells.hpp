// The end of step 1: which words are one cell, as "1.0" is, and which are several, as ".Q.." is.
#pragma once

#include <cstddef>

#include <nqueens/detail/parse/characters.hpp>
#include <nqueens/detail/parse/line.hpp>
#include <nqueens/detail/support/integer.hpp>

namespace nqueens::detail::parse {

/// The cells of a line whose characters may be anything: its words, or those of its only word.
constexpr line plain_cells(const line& words) {
    if (words.count != 1) return words;
    line cells;
    cells.add_characters(words.tokens[0]);
    return cells;
}

/// For a number with a sign, a point or an exponent: kind::zero, kind::one, or kind::other for any
/// other value. For any other word, such as "0100", nothing.
constexpr kinds number_in(const token& word) {
    const char* const text = word.source;
    const std::size_t end = word.end;
    std::size_t at = word.at;
    const auto take = [&](char first, char second) {
        const bool found = at < end && (text[at] == first || text[at] == second);
        if (found) ++at;
        return found;
    };
    const auto take_zeros = [&] {  // takes all the digits, and says if they were zeros
        bool zeros = true;
        while (at < end && text[at] >= '0' && text[at] <= '9') zeros &= text[at++] == '0';
        return zeros;
    };

    const bool negative = take('-', '+') && text[word.at] == '-';
    if (only(word.made_of, kind::number) || at == end || text[at] < '0' || text[at] > '9') {
        return 0;
    }
    const char lead = text[at++];
    const std::size_t after_lead = at;
    take_zeros();
    if (lead == '0' && at != after_lead) return 0;
    bool plain = at == after_lead;
    if (take('.', ',')) plain &= take_zeros();
    const bool zero = plain && lead == '0';
    if (take('e', 'E')) {
        take('+', '-');
        const std::size_t exponent = at;
        plain &= take_zeros();
        if (at == exponent) return 0;
    }
    take('f', 'F');

    if (at != end) return 0;
    if (zero) return kind::zero;
    return plain && lead == '1' && !negative ? kind::one : kind::other;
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
    bool packed = false;      // some word is several squares, so "1.0" is three as well
    bool blank_cells = true;  // "| |" is a square, and not a double frame
    bool left_labels = false;
    bool right_labels = false;
};

/// The cells of a row of a board. A word that is no squares stays one cell, unless rows are packed.
constexpr line board_cells(const line& words, const drawing& drawn) {
    const bool labelled = drawn.left_labels || drawn.right_labels;
    if (words.length == words.count && drawn.blank_cells && !labelled) return words;

    const std::size_t first = drawn.left_labels && words.count > 1 ? 1 : 0;
    const std::size_t end = words.count - (drawn.right_labels && words.count > 1 ? 1 : 0);
    line cells;
    cells.bars = words.bars;
    for (std::size_t index = first; index < end; ++index) {
        token word = words.tokens[index];
        if (word.made_of == kind::blank && !drawn.blank_cells) continue;

        const bool squares = only(word.made_of, kind::square);
        const bool several = word.length == 1 || (squares && drawn.packed);
        const kinds whole = several ? 0 : long_cell_in(word, words);
        if (whole == 0 && word.length > 1 && (squares || drawn.packed || words.count == 1)) {
            cells.add_characters(word);
        } else {
            if (whole != 0) word.made_of = whole;
            cells.add(word);
        }
    }
    return cells;
}

constexpr bool is_squares(const line& words, const drawing& drawn = {}) {
    return words.count != 0 && (only(words.made_of, kind::square) ||
                                only(board_cells(words, drawn).made_of, kind::square));
}

/// Where the first character is that draws no square, or no_index.
constexpr std::size_t first_unknown(const line& cells) {
    if (only(cells.made_of, kind::square)) return no_index;
    for (std::size_t index = 0; index < cells.count; ++index) {
        const token& cell = cells.tokens[index];
        if (only(cell.made_of, kind::square)) continue;
        if (number_in(cell) != 0) return cell.at;
        for (std::size_t at = cell.at; at < cell.end;) {
            const character next = decode(cell.source, at, cell.end);
            if (!has(next.is, kind::square | kind::invisible)) return at;
            at += next.bytes;
        }
    }
    return cells.last().end;
}

}  // namespace nqueens::detail::parse
