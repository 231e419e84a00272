// What the readers of boards and of levels both ask about lines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <nqueens/detail/parse/cells.hpp>
#include <nqueens/detail/parse/characters.hpp>
#include <nqueens/detail/parse/line.hpp>
#include <nqueens/detail/parse/splitter.hpp>
#include <nqueens/placement.hpp>

namespace nqueens::detail::parse {

/// No words, a Markdown fence, or a line such as "+--+", "|:-:|" or "====".
constexpr bool is_frame(const line& words) {
    if (words.count == 0) return true;
    const kinds found = words.made_of;
    if (only(found, kind::frame | kind::colon | kind::dash | kind::underscore | kind::blank)) {
        return has(found, kind::frame) || (has(found, kind::colon) && has(found, kind::dash));
    }
    const std::string_view first = words.tokens[0].text();
    const bool row = only(found, kind::frame | kind::queen | kind::hash);  // "~~~Q"
    return has(found, kind::frame | kind::punctuation) && !row &&
           (first.starts_with("```") || first.starts_with("~~~"));
}

/// Only dashes, underscores or blank cells: part of a frame, or a row of open squares.
constexpr bool is_stroke(const line& words) {
    const kinds found = words.made_of;
    return found == kind::dash || found == kind::underscore || found == kind::blank;
}

/// Takes the next line that is neither a frame nor a stroke. At the end, it has no words.
constexpr line next_drawn(splitter& rest) {
    while (!rest.done()) {
        const line words = rest.next();
        if (!is_frame(words) && !is_stroke(words)) return words;
    }
    return {};
}

/// The n of a line such as "8", "8 8" or "8x8", or 0 for any other line.
constexpr std::size_t stated_size(const line& words) {
    if (words.count == 0 || words.count > 3 || words.length > 24 || words.bracketed) return 0;
    std::size_t numbers[2]{};
    std::size_t count = 0;
    for (std::size_t index = 0; index < words.count; ++index) {
        const token& word = words.tokens[index];
        bool in_number = false;
        for (std::size_t at = word.at; at < word.end;) {
            const character next = decode(word.source, at, word.end);
            const bool digit = has(next.is, kind::number);
            const bool times = count == 1 && (next.is == kind::cross || next.code == U'\u00D7');
            if (digit ? !in_number && (next.is == kind::zero || ++count > 2) : !times) return 0;
            if (digit && numbers[count - 1] < 1000) {
                numbers[count - 1] =
                    numbers[count - 1] * 10 + static_cast<std::uint8_t>(next.code - '0');
            }
            in_number = digit;
            at += next.bytes;
        }
    }
    return count == 1 || numbers[0] == numbers[1] ? numbers[0] : 0;
}

/// Like "Easy", and unlike any row.
constexpr bool is_plain_word(const line& cells) {
    return cells.packed && cells.distinct() * 4 >= cells.count * 3 && cells.count > 2 &&
           has(cells.tokens[0].made_of, kind::capital | kind::queen) &&
           cells.tokens[1].made_of == kind::lower_case && cells.last().made_of == kind::lower_case;
}

/// A whole grid on one line: "oQoo oooo oooo oooo".
constexpr bool is_square_of_words(const line& words) {
    bool repeats = false;
    for (std::size_t index = 0; index < words.count; ++index) {
        if (words.tokens[index].length != words.count || words.count < 3) return false;
        line cells;
        cells.add_characters(words.tokens[index]);
        repeats = repeats || cells.distinct() * 2 <= cells.count;
    }
    return repeats;
}

/// Follows lines of one width, to see if they are a grid of their own, in any characters.
class block_of_lines {
public:
    constexpr void add(const line& cells) {
        const bool words = cells.length != cells.total;
        const bool alike = cells.total == width_ && cells.packed == packed_ && words == words_;
        const bool in_grid = lines_ != 0 && !words_ && !varied_;
        if (is_stroke(cells) && in_grid && !alike) return;  // between its rows
        if (!alike || is_plain_word(cells)) *this = {};
        if (is_plain_word(cells)) return;

        const std::size_t unknown = first_unknown(cells);
        if (lines_++ == 0) first_ = unknown != no_index ? unknown : cells.at();
        width_ = cells.total;
        packed_ = cells.packed;
        words_ = words;
        const std::size_t distinct = cells.distinct();
        varied_ = varied_ || distinct > 4;
        repeats_ = repeats_ || distinct * 2 <= cells.count + 1;
    }

    [[nodiscard]] constexpr bool is_grid() const {
        if (width_ < 2) return false;
        if (repeats_ && !varied_) return lines_ >= 3 || (lines_ >= width_ && !words_);
        return !words_ && lines_ >= width_ && width_ >= 4;
    }

    /// The first unknown character.
    [[nodiscard]] constexpr std::size_t at() const { return first_; }
    [[nodiscard]] constexpr std::size_t lines() const { return lines_; }

private:
    std::size_t lines_ = 0;
    std::size_t width_ = 0;
    std::size_t first_ = 0;
    bool packed_ = false;
    bool words_ = false;    // its cells are longer than one character
    bool varied_ = false;   // some line has too many different cells for a board
    bool repeats_ = false;  // some line has too few for a title
};

/// Finds the width that the rows were meant to have, so that the odd row gets the blame.
class width_vote {
public:
    constexpr void add(std::size_t width) {
        if (rows_++ == 0) first_ = width;
        const std::size_t votes = ++votes_[width <= max_size ? width : max_size + 1];
        first_is_square_ |= width == first_ && votes == rows_ && rows_ == width && width > 1;
    }

    /// That of a whole board at the top. Or else the commonest, and in a tie the most square.
    [[nodiscard]] constexpr std::size_t winner() const {
        if (first_is_square_ || rows_ == 0) return first_;
        std::size_t best = first_ <= max_size ? first_ : max_size + 1;
        for (std::size_t width = 1; width <= max_size + 1; ++width) {
            if (votes_[width] + (width == rows_ ? 1 : 0) > votes_[best]) best = width;
        }
        return best;
    }

    [[nodiscard]] constexpr std::size_t rows() const { return rows_; }

private:
    std::size_t votes_[max_size + 2]{};
    std::size_t rows_ = 0;
    std::size_t first_ = 0;
    bool first_is_square_ = false;
};

}  // namespace nqueens::detail::parse
