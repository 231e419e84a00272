// What the splitter makes of a line.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <nqueens/detail/parse/characters.hpp>
#include <nqueens/detail/support/integer.hpp>

namespace nqueens::detail::parse {

/// A run of characters between separators: a word such as "Level", "1.0" or ".Q..", or one cell.
/// Every place in this folder is a count of bytes from the start of `source`, the whole text.
struct token {
    const char* source = "";
    std::size_t at = 0;
    std::size_t end = 0;
    std::size_t length = 0;  // in characters
    kinds made_of = 0;
    std::uint32_t digest = 0;  // of a single character, its code

    [[nodiscard]] constexpr std::string_view text() const { return {source + at, end - at}; }

    constexpr bool operator==(const token& other) const {
        return digest == other.digest && (length + other.length == 2 || text() == other.text());
    }
};

/// The empty cells of one line of a sheet, such as ",Q,,.".
class empty_cells {
public:
    std::size_t first = no_index;
    std::uint32_t pattern = 0;  // the same for two lines whose words stand in the same columns
    bool between_words = false;
    std::size_t count = 0;
    std::size_t last_comma = no_index;  // if no word has come since

    constexpr void add(std::size_t at) {
        if (count++ == 0) first = at;
        ++waiting_;
    }

    constexpr void add_comma(std::size_t at, bool at_margin) {
        if (at_margin || last_comma != no_index) add(at);
        last_comma = at;
    }

    constexpr void add_word(std::size_t index) {
        if (waiting_ != 0) {
            pattern = (pattern * 37 + waiting_) * 37 + static_cast<std::uint8_t>(index);
        }
        between_words = between_words || (waiting_ != 0 && index != 0);
        in_fields_ = in_fields_ || (last_comma != no_index && index != 0);
        last_comma = no_index;
        waiting_ = 0;
    }

    /// Tabs before "..Q" or ". . Q" only indent it.
    [[nodiscard]] constexpr bool only_indent(std::size_t squares) const {
        return squares > 1 && !in_fields_;
    }

private:
    std::uint32_t waiting_ = 0;  // since the last word

    bool in_fields_ = false;
};

/// A line of the text, or one row of a nested list.
struct line {
    static constexpr std::size_t capacity = 48;  // the widest row, its labels, and some remark

    token tokens[capacity];
    std::size_t count = 0;   // of the tokens kept
    std::size_t total = 0;   // with those past the capacity
    std::size_t length = 0;  // their characters
    kinds made_of = 0;
    bool packed = false;     // several cells came from one word
    bool bracketed = false;  // it began with a bracket
    std::size_t bars = 0;
    empty_cells empty;

    constexpr void add(const token& next) {
        if (count < capacity) tokens[count++] = next;
        ++total;
        length += next.length;
        made_of |= next.made_of;
    }

    constexpr void add_characters(const token& word) {
        for (std::size_t at = word.at; at < word.end;) {
            const character next = decode(word.source, at, word.end);
            if (next.is != kind::invisible) {
                add({word.source, at, at + next.bytes, 1, next.is, next.code});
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
};

}  // namespace nqueens::detail::parse
