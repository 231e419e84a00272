// Step 1: split the text into lines, and the lines into tokens.
#pragma once

#include <cstddef>
#include <string_view>

#include <nqueens/detail/parse/cells.hpp>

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
    [[nodiscard]] constexpr char byte_at(std::size_t at) const { return text_[at]; }

    constexpr line next() {
        line tokens;
        const bool at_margin = at_ == 0 || kind_at(at_ - 1) == kind::newline;
        row_ = {.start = at_, .cell_due = at_margin && depth_ == 0};
        while (!row_.ended && tokens.total != row_length) {
            while (at_ < end_ && text_[at_] == ' ' && row_break != ' ') ++at_;
            const character next = decode(text_, at_, end_);
            if (has(next.is, kind::between | kind::invisible) || text_[at_] == row_break) {
                take_separator(tokens, next);
            } else {
                take_token(tokens);
            }
        }
        // Tabs before "..Q" or ". . Q" only indent it.
        if (tokens.length > 1 && tokens.fields < 2) tokens.empty = {};
        return tokens;
    }

private:
    constexpr void take_separator(line& tokens, const character& next) {
        const std::size_t here = at_;
        if (!done()) at_ += next.bytes;
        if (next.is == kind::newline) {
            take_newline(tokens, here);
        } else if (text_[here] == row_break) {
            row_.ended = tokens.count != 0;
        } else if (next.is == kind::comma || (next.is == kind::tab && depth_ == 0)) {
            if (row_.cell_due && tokens.bars == 0) tokens.empty.add(here, tokens.count);
            row_.cell_due = true;
        } else if (next.is == kind::bar) {
            // NOLINTNEXTLINE(modernize-use-designated-initializers)
            if (row_.after_bar) tokens.add({text_, here, here, 1, kind::blank, ' '});
            row_.after_bar = true;
            ++tokens.bars;
        }
        if (next.is == kind::quote) take_quote(tokens, here);
        if (next.is == kind::opening) take_opening(tokens, here);
        if (next.is == kind::closing) take_closing(tokens, here);
    }

    constexpr void take_newline(line& tokens, std::size_t here) {
        // Indented JSON puts each square of a row on a line of its own.
        row_.ended = depth_ < 2 || tokens.count == 0 || done();
        if (depth_ != 0) return;
        if (tokens.length == 1 && row_.cell_due && !tokens.bracketed) {
            tokens.empty.add(here - 1, 1);  // "Q,"
        }
        const bool spaces = tokens.count == 0 && here > row_.start + 1 && text_[row_.start] == ' ';
        if (spaces && tokens.empty.first == no_index) tokens.empty.first = row_.start;
        if (!done() && text_[here] == '\r' && text_[at_] == '\n') ++at_;
        while (tokens.count == 0 && !done() && kind_at(at_) == kind::newline) ++at_;
    }

    /// Takes at least one character, even if that is a bracket.
    constexpr excerpt next_token(const line& tokens) {
        excerpt token{.source = text_, .at = at_};
        while (token.length != row_length) {
            const character next = decode(text_, at_, end_);
            const bool between = (next.is & kind::between) != 0 || text_[at_] == row_break;
            if (between && token.length != 0 && (next.code != ',' || !is_decimal(token, tokens))) {
                break;
            }
            at_ += next.bytes;
            if (next.is == kind::invisible) continue;
            ++token.length;
            token.made_of |= between ? kind::punctuation : next.is;
            token.digest = token.digest * 31 + next.code;
        }
        token.end = at_;
        return token;
    }

    constexpr void take_token(line& tokens) {
        const excerpt token = next_token(tokens);
        if (tokens.count == 0 && depth_ != 0 && token.text().starts_with("dtype=")) {  // numpy's
            while (!has(kind_at(at_), kind::closing | kind::newline)) ++at_;
            return;
        }
        if (tokens.count == 0 || row_.cell_due || row_.after_bar) ++tokens.fields;
        row_.cell_due = row_.after_bar = false;
        row_.ended = token.length == row_length;
        tokens.add(token);
    }

    /// Whether the comma after this token is a decimal one, in "1,0;0" or "0;1,0".
    [[nodiscard]] constexpr bool is_decimal(const excerpt& token, const line& before) const {
        if (!reads_board || depth_ != 0 || !only(token.made_of, kind::number)) return false;
        std::size_t after = at_ + 1;
        while (kind_at(after) == kind::zero) ++after;
        if (after == at_ + 1) return false;
        if (before.count != 0) return parts_fields(token.at - 1);
        return parts_fields(after) && has(kind_at(after + 1), kind::number);
    }

    /// A string of several squares is a row. But "1.0" is a cell and "10" a label, if a cell is
    /// next.
    constexpr void take_quote(line& tokens, std::size_t here) {
        const std::size_t before = row_.before_quote;
        row_.before_quote = before == no_index ? tokens.length : no_index;
        if (before == tokens.length) tokens.empty.add(here, tokens.count);
        if (before != 0 || !reads_board || tokens.length < 2 || token_follows()) return;

        const bool number = only(tokens.made_of, kind::number) || number_in(tokens.last()) != 0;
        const bool cell = number && cell_follows(tokens);
        row_.ended = only(tokens.made_of, kind::square) && !cell;
    }

    constexpr void take_opening(line& tokens, std::size_t here) {
        if (tokens.count == 0) {
            tokens.empty = {};
            tokens.bracketed = true;
            row_.cell_due = false;
            ++depth_;
        } else if (row_.asides == 0 && opens_data(tokens, here)) {
            at_ = here;
            row_.ended = true;
        } else if (text_[here] == '[' || depth_ != 0) {
            ++row_.asides;
        } else {
            at_ = here;
            take_token(tokens);
        }
    }

    constexpr void take_closing(line& tokens, std::size_t here) {
        if (row_.asides != 0) {
            --row_.asides;
        } else if (depth_ == 0 && tokens.count != 0) {
            at_ = here;
            take_token(tokens);
        } else {
            if (depth_ != 0) --depth_;
            if (tokens.bracketed && tokens.count == 0) tokens.empty.add(here, 0);
            // The row goes on in "[Q] [.]", and in "[0 1] remark".
            row_.ended = depth_ != 0 ? tokens.count != 0 : tokens.length > 1 && !token_follows();
        }
    }

    /// Whether this bracket begins the board, as in "board = [[0, 1]," and "array([". In a title,
    /// a bracket is closed on its line, and the board comes after.
    [[nodiscard]] constexpr bool opens_data(const line& name, std::size_t bracket) const {
        const char before = text_[name.last().end - 1];
        const bool call =
            text_[bracket] != '[' && !has(kind_at(bracket - 1), kind::space | kind::square);
        const bool named = before == '=' || before == ':' || text_[bracket] == '{';
        const bool label = name.count == 1 && name.length <= 3 && before == ':';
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

    [[nodiscard]] constexpr bool parts_fields(std::size_t at) const {
        return at < end_ && (text_[at] == ';' || text_[at] == '\t');
    }

    [[nodiscard]] constexpr bool token_follows() const {
        std::size_t at = at_;
        while (kind_at(at) == kind::space) ++at;
        return !has(kind_at(at), kind::between | kind::invisible);
    }

    [[nodiscard]] constexpr bool cell_follows(const line& tokens) const {
        const kinds gap =
            kind::space | kind::tab | kind::comma | kind::quote | (depth_ < 2 ? 0 : kind::newline);
        splitter ahead = *this;
        while (!ahead.done() && has(kind_at(ahead.at_), gap)) ++ahead.at_;
        if (!ahead.token_follows()) return false;
        const excerpt token = ahead.next_token(tokens);
        return token.length == 1 || long_cell_in(token, tokens) != 0;
    }

    const char* text_;
    std::size_t end_;
    std::size_t at_ = 0;
    std::size_t depth_ = 0;      // of brackets
    std::size_t last_line_ = 0;  // where the last line with a token begins

    struct progress {
        std::size_t start = 0;
        bool cell_due = false;   // at the margin, or after a comma
        bool after_bar = false;  // and no token has come since
        bool ended = false;
        std::size_t asides = 0;               // open brackets that began no row, as in "Level [1]"
        std::size_t before_quote = no_index;  // the row's length, while a quote is open
    } row_;
};

}  // namespace nqueens::detail::parse
