// Step 3: check that a square of known cells is left. The first fault in reading order is reported.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <nqueens/detail/parse/causes.hpp>
#include <nqueens/detail/parse/cells.hpp>
#include <nqueens/detail/parse/labels.hpp>
#include <nqueens/detail/parse/line_kinds.hpp>
#include <nqueens/detail/parse/outline.hpp>
#include <nqueens/detail/parse/splitter.hpp>
#include <nqueens/detail/parse/survey.hpp>
#include <nqueens/detail/parse/titles.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail::parse {

struct board_reading {
    std::size_t size = 0;
    column_mask queens[max_size]{};
    column_mask blocked[max_size]{};
    finding error;
    finding note;
};

/// A blank line, unless the board draws its open squares as spaces.
constexpr bool is_row_of_spaces(std::string_view text, std::size_t start) {
    const auto ends_line = [&](std::size_t at) {
        return decode(text.data(), at, text.size()).is == kind::newline;
    };
    std::size_t end = start;
    while (end < text.size() && text[end] == ' ') ++end;
    return end > start + 1 && ends_line(end) && (start == 0 || ends_line(start - 1));
}

/// On a board with no open square, or of one square, any empty cell may be meant as one.
constexpr finding empty_as_open(splitter rest, std::string_view text, const outline& board) {
    const bool none_open = !has(board.in_use, kind::open);
    if (!none_open && board.width != 1) return {};
    while (!rest.done()) {
        const std::size_t start = rest.at();
        const line words = rest.next();
        if (none_open && is_row_of_spaces(text, start)) return {cause::empty_cell, start};
        if (words.count != 0 && (start < board.top.at() || !none_open)) continue;

        const empty_cells& empty = words.empty;
        const bool indent = empty.count == 1 && text[empty.first] == '\t' && words.count > 1;
        if (empty.count != 0 && !indent) return {cause::empty_cell, empty.first};
        if (words.count == 1 && board.width == 1 && empty.last_comma != no_index) {
            return {cause::empty_cell, empty.last_comma};
        }
    }
    // A board drawn with spaces has left only its queens.
    const bool queens_left = none_open && board.width == 1 && board.rows > 2;
    return queens_left ? finding{cause::empty_cell, board.top.at()} : finding{};
}

/// Empty cells among the rows are padding only if they make whole columns, or else whole rows.
constexpr finding empty_among_rows(const outline& board) {
    finding first;
    std::size_t rows = 0;
    std::uint32_t pattern = 0;
    bool empty_column = false;
    bool empty_row = false;
    for (splitter rest = board.top; !rest.done() && rows < board.rows;) {
        const line words = rest.next();
        empty_row = empty_row || (words.count == 0 && words.empty.count != 0);
        if (!board.is_row(words) || labelled_columns(words) != 0) continue;

        if (!first && words.empty.pattern != 0) first = {cause::empty_cell, words.empty.first};
        if (rows++ == 0) pattern = words.empty.pattern;
        empty_column = empty_column || words.empty.between_words;
        if (words.empty.pattern != pattern || (empty_column && empty_row)) return first;
    }
    return {};
}

/// What is wrong with the row that comes after `above` good ones.
constexpr finding fault_in_row(const line& words, const line& cells, std::size_t above,
                               const outline& board) {
    const std::size_t unknown = first_unknown(cells);
    if (above == board.width) {
        return {unknown == no_index ? cause::too_many_rows : cause::text_below, words.at()};
    }
    if (board.wrong_label >= words.at() && board.wrong_label < words.last().end) {
        return {cause::wrong_label, board.wrong_label};
    }
    if (unknown != no_index) {
        return {has_row_inside(cells, board) ? cause::remark : cause::unknown_character, unknown};
    }
    if (cells.total > max_size) return {cause::too_wide, cells.tokens[max_size].at};
    return cells.total == board.width ? finding{} : finding{cause::ragged, words.at()};
}

/// With no open square in sight, something else may have been meant as one.
constexpr void note_doubts(board_reading& read, const token& cell, const outline& board) {
    if (cell.made_of == kind::cross && read.note.why != cause::cross_is_blocked) {
        read.note = {cause::cross_is_blocked, cell.at};
    } else if (!read.note && !has(board.in_use, kind::open)) {
        read.note = {cause::hash_is_blocked, cell.at};
    }
}

constexpr finding read_rows(board_reading& read, const outline& board) {
    std::size_t last_row = 0;
    finding labels;  // of the columns: a mistyped row, unless they are the last line
    for (splitter rest = board.top; !rest.done();) {
        const line words = rest.next();
        if (!board.is_row(words)) continue;
        if (labels && read.size == board.width) return {cause::text_below, words.at()};
        if (labels) return labels;

        const line cells = board_cells(words, board.drawn);
        const finding fault = fault_in_row(words, cells, read.size, board);
        const bool mistyped =
            read.size < board.width && has(words.made_of, board.in_use & kind::open);
        if (labelled_columns(words) == board.width && board.width != 0 && !mistyped) {
            labels = fault;
            continue;
        }
        if (fault) return fault;

        for (std::size_t column = 0; column < cells.count; ++column) {
            const token& cell = cells.tokens[column];
            if (has(cell.made_of, kind::open)) continue;
            const bool queen = has(cell.made_of, kind::queen | kind::one);
            (queen ? read.queens : read.blocked)[read.size] |= column_bit(column);
            if (!queen) note_doubts(read, cell, board);
        }
        last_row = words.at();
        ++read.size;
    }
    if (read.size == 0) return {cause::no_board, 0};
    if (board.stated_size != 0 && board.stated_size != board.width) {
        return {cause::wrong_size, board.stated_at};
    }
    return read.size == board.width ? finding{} : finding{cause::too_few_rows, last_row};
}

constexpr board_reading read_board(std::string_view text) {
    splitter start(text);
    start.reads_board = true;
    const outline board = find_outline(start);

    board_reading read;
    read.error = row_among_titles(start, board);
    if (!read.error) read.error = read_rows(read, board);

    // Empty cells are the likelier cause of a wrong shape.
    const cause why = read.error.why;
    if (why == cause::none || why == cause::ragged || why == cause::too_few_rows ||
        why == cause::too_many_rows || why == cause::wrong_size) {
        finding empty = empty_as_open(start, text, board);
        if (!empty && board.has_empty_cells) empty = empty_among_rows(board);
        if (empty) read.error = empty;
    }
    if (!read.error && read.note.why == cause::cross_is_blocked && !has(board.in_use, kind::open)) {
        read.error = {cause::ambiguous, read.note.at};
    }
    return read;
}

}  // namespace nqueens::detail::parse
