// Reads a board as people save it. Titles above the board are skipped, and that is safe because
// the rows that remain must make a square: a row taken for a title leaves the board one short.
#pragma once

#include <cstddef>
#include <string_view>

#include <nqueens/detail/parse/characters.hpp>
#include <nqueens/detail/parse/grid.hpp>
#include <nqueens/detail/parse/line_kinds.hpp>
#include <nqueens/diagnostic.hpp>

namespace nqueens {

namespace detail {

/// An empty message means no error, or no note.
struct parsed_grid {
    grid squares;
    diagnostic error;
    diagnostic note;
};

class grid_parser {
public:
    /// A first line such as "10" may be a size or a row. At most one reading makes a square; if
    /// neither does, the one that got further has the better error.
    static constexpr parsed_grid parse(std::string_view text) noexcept {
        if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
        const parsed_grid as_row = grid_parser(false).read(text);
        if (as_row.error.message.empty()) return as_row;
        const parsed_grid as_size = grid_parser(true).read(text);
        return as_size.error.message.empty() || as_size.error.line > as_row.error.line ? as_size
                                                                                       : as_row;
    }

private:
    struct position {
        std::size_t line = 0;  // 0 for none
        std::size_t column = 0;
    };

    constexpr explicit grid_parser(bool expects_size) : expects_size_(expects_size) {}

    constexpr parsed_grid read(std::string_view text) {
        while (!text.empty() && !failed()) read_line(take_line(text));
        end_row();
        check_shape();
        check_meaning();
        return result_;
    }

    constexpr void read_line(std::string_view line) {
        here_ = {.line = here_.line + 1, .column = 1};
        if (is_frame(line)) return;
        if (is_row_of_spaces(line)) remember(first_empty_cell_);

        const line_survey survey(line);
        const bool above_board = rows_ == 0 && columns_ == 0;
        const std::size_t size = above_board ? stated_size(line) : 0;
        if (size != 0 && (expects_size_ || survey.unknown != 0)) {
            stated_size_ = size;
            size_line_ = here_;
            expects_size_ = false;
        } else if (survey.unknown == 0) {
            read_squares(line);
        } else if (is_complete()) {
            fail(here_, "text below the board: give one board, and nothing after");
        } else if (!above_board) {
            fail_on_unknown(here_.line, survey);
        } else if (title_line_ == 0 || survey.likeness() > title_.likeness()) {
            title_line_ = here_.line;
            title_ = survey;
        }
    }

    /// A row ends with its line, its `]`, or a quoted string of several squares.
    constexpr void read_squares(std::string_view line) {
        bool quoted = false;
        std::size_t before_quote = 0;
        bool after_separator = false;
        for (; !line.empty() && !failed(); ++here_.column) {
            const symbol kind = symbol_of(take_character(line));
            if (kind <= symbol::cross) {
                add_square(kind);
                after_separator = false;
            } else if (kind == symbol::separator) {
                if (after_separator) remember(first_empty_cell_);
                after_separator = true;
            } else if (kind == symbol::quote) {
                if (quoted && columns_ > before_quote + 1) end_row();
                quoted = !quoted;
                before_quote = columns_;
            } else if (kind == symbol::open_bracket) {
                ++depth_;
            } else if (kind == symbol::close_bracket) {
                end_row();
                if (depth_ != 0) --depth_;
            }
        }
        // Indented JSON can put each square of a row on a line of its own.
        if (depth_ < 2) end_row();
    }

    constexpr void add_square(symbol kind) {
        if (is_complete()) {
            fail_on_shape(here_, "more rows than columns: give one N x N board, and nothing after");
        } else if (columns_ == max_size) {
            fail(here_, "more than 32 squares in a row: the largest board is 32 x 32");
        } else {
            if (columns_ == 0) row_start_ = here_;
            if (kind == symbol::open) remember(first_open_);
            if (kind == symbol::hash) remember(first_hash_);
            if (kind == symbol::cross) remember(first_cross_);
            const cell not_queen = kind == symbol::open ? cell::open : cell::blocked;
            result_.squares.set(rows_, columns_++, kind == symbol::queen ? cell::queen : not_queen);
        }
    }

    constexpr void end_row() {
        if (columns_ == 0) return;
        if (rows_++ == 0) result_.squares.size = columns_;
        if (columns_ != width()) {
            fail_on_shape(row_start_, "the layout is ragged: make this row as long as the first");
        }
        columns_ = 0;
    }

    constexpr void check_shape() {
        const bool rows_missing = rows_ == 0 || rows_ < width();
        const bool title_was_a_row = title_line_ != 0 && title_.squares + 1 >= width();
        if (rows_missing && title_was_a_row) {
            fail_on_unknown(title_line_, title_);
        } else if (rows_ == 0) {
            fail({.line = 1, .column = 1}, "no board: draw one row a line, with Q, # and .");
        } else if (rows_missing) {
            fail_on_shape(row_start_, "the layout is not N x N: give as many rows as columns");
        } else if (stated_size_ != 0 && stated_size_ != width()) {
            fail(size_line_, "this size is not the size of the board: correct it or remove it");
        }
    }

    /// With no open square in sight, something else may have been meant as one.
    constexpr void check_meaning() {
        fail_on_empty_cells();
        const bool none_open = first_open_.line == 0;
        if (first_cross_.line != 0 && none_open) {
            fail(first_cross_,
                 "ambiguous: with no open square, *, x and X may mean open or blocked; "
                 "write . for open and # for blocked");
        }
        if (failed()) return;
        if (first_cross_.line != 0) {
            result_.note = say(first_cross_, "read *, x and X as blocked; write Q for a queen");
        } else if (first_hash_.line != 0 && none_open) {
            result_.note = say(first_hash_, "read # as blocked; write . for an open square");
        }
    }

    constexpr void fail_on_empty_cells() {
        if (first_empty_cell_.line == 0 || first_open_.line != 0) return;
        fail(first_empty_cell_, "an empty cell: write . for an open square");
    }

    constexpr void fail_on_shape(position where, std::string_view message) {
        fail_on_empty_cells();  // the likelier cause
        fail(where, message);
    }

    constexpr void fail_on_unknown(std::size_t line, const line_survey& survey) {
        fail({.line = line, .column = survey.first_unknown_column},
             survey.looks_like_fen()
                 ? "FEN is not read: draw one row a line, with Q, # and ."
                 : "unknown character: use Q for a queen, # for blocked and . for open");
    }

    /// The first error stands.
    constexpr void fail(position where, std::string_view message) {
        if (!failed()) result_.error = say(where, message);
    }

    static constexpr diagnostic say(position where, std::string_view message) {
        return {.line = where.line, .column = where.column, .message = message};
    }

    constexpr void remember(position& first) const {
        if (first.line == 0) first = here_;
    }

    [[nodiscard]] constexpr bool failed() const { return !result_.error.message.empty(); }
    [[nodiscard]] constexpr bool is_complete() const { return rows_ != 0 && rows_ == width(); }
    [[nodiscard]] constexpr std::size_t width() const { return result_.squares.size; }

    parsed_grid result_;
    position here_;
    position row_start_;
    std::size_t rows_ = 0;     // complete ones
    std::size_t columns_ = 0;  // in the row being read
    std::size_t depth_ = 0;    // of brackets

    bool expects_size_;
    std::size_t stated_size_ = 0;
    position size_line_;
    std::size_t title_line_ = 0;  // the skipped line most like a row, to blame if rows are missing
    line_survey title_{""};

    position first_open_;
    position first_hash_;
    position first_cross_;
    position first_empty_cell_;
};

}  // namespace detail
}  // namespace nqueens
