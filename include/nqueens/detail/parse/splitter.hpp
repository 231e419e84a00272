// Step 1: split the text into lines, and the lines into words.
#pragma once

#include <cstddef>
#include <string_view>

#include <nqueens/detail/parse/cells.hpp>
#include <nqueens/detail/parse/characters.hpp>
#include <nqueens/detail/parse/line.hpp>
#include <nqueens/detail/support/integer.hpp>

namespace nqueens::detail::parse {

/// Keeps only its place in the text, so a copy is a bookmark, and no text needs more memory than
/// one line. In a nested list, a "line" is one row, however the list is wrapped.
class splitter {
public:
    bool reads_board = false;           // ".Q" in quotes is a row, and 1,0;0,0 is two numbers
    char row_break = '\n';              // for a level on one line: what stands between its rows,
    std::size_t row_length = no_index;  // or else how many cells make one

    constexpr explicit splitter(std::string_view text) : text_(text.data()), end_(text.size()) {
        constexpr kinds trailer = kind::between | kind::frame | kind::punctuation;
        last_line_ = end_;
        while (last_line_ != 0 && has(kind_at(last_line_ - 1), trailer)) --last_line_;
        while (last_line_ != 0 && kind_at(last_line_ - 1) != kind::newline) --last_line_;
    }

    [[nodiscard]] constexpr bool done() const { return at_ >= end_; }
    [[nodiscard]] constexpr std::size_t at() const { return at_; }
    [[nodiscard]] constexpr line peek() const { return splitter(*this).next(); }

    constexpr line next() {
        progress row{.at_margin = depth_ == 0 && (at_ == 0 || kind_at(at_ - 1) == kind::newline)};
        while (!row.ended && row.words.total != row_length) {
            while (at_ < end_ && text_[at_] == ' ' && row_break != ' ') ++at_;
            if (at_ >= end_) break;
            const character next = decode(text_, at_, end_);
            if (!has(next.is, kind::between | kind::invisible) && text_[at_] != row_break) {
                add_word(row, take_word(row));
            } else {
                take_separator(row, next);
            }
        }
        if (row.words.empty.only_indent(row.words.length)) row.words.empty = {};
        if (depth_ != 0) row.words.empty.last_comma = no_index;
        return row.words;
    }

private:
    struct progress {
        line words{};
        bool ended = false;
        bool at_margin = false;               // no word or bracket yet
        bool after_bar = false;               // and no word has come since
        std::size_t asides = 0;               // open brackets that began no row, as in "Level [1]"
        std::size_t before_quote = no_index;  // the row's length, while a quote is open
    };

    constexpr void take_separator(progress& row, const character& next) {
        const std::size_t here = at_;
        at_ += next.bytes;
        if (next.is == kind::newline) {
            if (next.code == '\r' && at_ < end_ && text_[at_] == '\n') ++at_;
            while (row.words.count == 0 && !done() && kind_at(at_) == kind::newline) ++at_;
            // Indented JSON puts each square of a row on a line of its own.
            row.ended = depth_ < 2 || row.words.count == 0;
        } else if (text_[here] == row_break) {
            row.ended = row.words.count != 0;
        } else if (next.is == kind::comma || (next.is == kind::tab && depth_ == 0)) {
            if (row.words.bars == 0) row.words.empty.add_comma(here, row.at_margin);
        } else if (next.is == kind::quote) {
            take_quote(row, here);
        } else if (next.is == kind::bar) {
            if (row.after_bar) add_word(row, {text_, here, here, 1, kind::blank, ' '});
            row.after_bar = true;
            ++row.words.bars;
        } else if (next.is == kind::opening) {
            take_opening(row, here);
        } else if (next.is == kind::closing) {
            take_closing(row, here);
        }
    }

    /// Takes at least one character, even if that is a bracket.
    constexpr token take_word(progress& row) {
        token word{.source = text_, .at = at_};
        while (true) {
            const character next = decode(text_, at_, end_);
            if (next.is != kind::invisible) {
                const bool between = (next.is & kind::between) != 0 || text_[at_] == row_break;
                const bool stop = between && word.length != 0 &&
                                  (next.code != ',' || !at_decimal_comma(row, word));
                if (stop || word.length == row_length) break;
                ++word.length;
                word.made_of |= between ? kind::punctuation : next.is;
                word.digest = word.digest * 31 + next.code;
            }
            at_ += next.bytes;
        }
        word.end = at_;
        row.ended = word.length == row_length;
        return word;
    }

    /// At the comma of "1,0;0" or of "0;1,0".
    [[nodiscard]] constexpr bool at_decimal_comma(const progress& row, const token& word) const {
        if (!reads_board || depth_ != 0 || word.length != 1 || !has(word.made_of, kind::number)) {
            return false;
        }
        std::size_t after = at_ + 1;
        while (kind_at(after) == kind::zero) ++after;
        const auto parts_fields = [&](std::size_t at) {
            return at < end_ && (text_[at] == ';' || text_[at] == '\t');
        };
        const bool first =
            row.words.count == 0 && parts_fields(after) && has(kind_at(after + 1), kind::number);
        const bool later = row.words.count != 0 && parts_fields(word.at - 1) &&
                           (parts_fields(after) || kind_at(after) == kind::newline);
        return after != at_ + 1 && (first || later);
    }

    constexpr void add_word(progress& row, const token& word) {
        if (row.words.count == 0 && depth_ != 0 && word.text().starts_with("dtype=")) {  // numpy
            while (!has(kind_at(at_), kind::closing | kind::newline)) ++at_;
            return;
        }
        row.words.empty.add_word(row.words.count);
        row.words.add(word);
        row.at_margin = false;
        row.after_bar = false;
    }

    constexpr void take_quote(progress& row, std::size_t here) {
        const std::size_t before = row.before_quote;
        row.before_quote = before == no_index ? row.words.length : no_index;
        if (before == row.words.length) row.words.empty.add(here);
        if (before != 0 || !reads_board || row.words.length < 2 || word_follows()) return;

        // "10" and "1.0" are a label and a cell, if a cell comes next.
        const token& first = row.words.tokens[0];
        if (row.words.count == 1 && (only(first.made_of, kind::number) || number_in(first) != 0)) {
            splitter ahead = *this;
            const kinds gap = kind::space | kind::tab | kind::comma | kind::quote |
                              (depth_ < 2 ? 0 : kind::newline);
            while (!ahead.done() && has(kind_at(ahead.at_), gap)) ++ahead.at_;
            const token second = ahead.word_follows() ? ahead.take_word(row) : token{};
            if (second.length == 1 || long_cell_in(second, row.words) != 0) return;
        }
        row.ended = only(row.words.made_of, kind::square);
    }

    constexpr void take_opening(progress& row, std::size_t here) {
        if (row.words.count == 0) {
            row.words.empty = {};
            row.words.bracketed = true;
            row.at_margin = false;
            ++depth_;
        } else if (row.asides == 0 && opens_data(row.words, here)) {
            at_ = here;
            row.ended = true;
        } else if (text_[here] == '[' || depth_ != 0) {
            ++row.asides;
        } else {
            at_ = here;
            add_word(row, take_word(row));
        }
    }

    constexpr void take_closing(progress& row, std::size_t here) {
        if (row.asides != 0) {
            --row.asides;
        } else if (depth_ == 0 && text_[here] != ']' && row.words.count != 0) {
            at_ = here;
            add_word(row, take_word(row));
        } else {
            if (depth_ != 0) --depth_;
            if (row.words.bracketed && row.words.count == 0) row.words.empty.add(here);
            // The row goes on in "[Q] [.]", and in "[0 1] remark".
            row.ended =
                depth_ != 0 ? row.words.count != 0 : row.words.length > 1 && !word_follows();
        }
    }

    /// Whether this bracket begins the board, as in "board = [[0, 1]," and "array([". In a title,
    /// a bracket is closed on its line, and the board comes after.
    [[nodiscard]] constexpr bool opens_data(const line& name, std::size_t bracket) const {
        std::size_t before = bracket - 1;
        const bool call =
            text_[bracket] != '[' && !has(kind_at(before), kind::space | kind::square);
        while (text_[before] == ' ') --before;
        const bool named = text_[before] == '=' || text_[before] == ':' || text_[bracket] == '{';
        const bool label = name.count == 1 && name.length <= 3 && text_[before] == ':';
        if (depth_ > 2 || label || !(call || named)) return false;

        std::size_t open = 1;
        for (std::size_t at = bracket + 1; open != 0 && kind_at(at) != kind::newline; ++at) {
            if (kind_at(at) == kind::opening) ++open;
            if (kind_at(at) == kind::closing) --open;
        }
        return open != 0 || bracket >= last_line_;
    }

    [[nodiscard]] constexpr kinds kind_at(std::size_t at) const {
        return decode(text_, at, end_).is;
    }

    [[nodiscard]] constexpr bool word_follows() const {
        std::size_t at = at_;
        while (kind_at(at) == kind::space) ++at;
        return !has(kind_at(at), kind::between | kind::invisible);
    }

    const char* text_;
    std::size_t end_;
    std::size_t at_ = 0;
    std::size_t depth_ = 0;      // of brackets
    std::size_t last_line_ = 0;  // where the last line with a word begins
};

}  // namespace nqueens::detail::parse
