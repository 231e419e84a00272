// Step 3: check that a square of known cells is left. The first error in reading order is reported.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <nqueens/detail/parse/causes.hpp>
#include <nqueens/detail/parse/cells.hpp>
#include <nqueens/detail/parse/line_kinds.hpp>
#include <nqueens/detail/parse/outline.hpp>
#include <nqueens/detail/parse/splitter.hpp>
#include <nqueens/detail/parse/titles.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail::parse {

struct board_reading {
    std::size_t size = 0;
    column_mask queens[max_size]{};
    column_mask blocked[max_size]{};
    cause_at error;
    cause_at note;
};

/// An empty cell may be meant as an open square. It is padding only on a board that draws its open
/// squares, and only if the same columns are empty in every row.
constexpr cause_at empty_as_open(splitter rest, const outline& board) {
    const bool none_open = !has(board.in_use, kind::open);
    if (!none_open && board.width != 1 && !board.has_empty_cells) return {};
    cause_at first;
    std::uint32_t columns = 0;
    for (std::size_t rows = 0; !rest.done();) {
        const bool title = rest.at() < board.top.at();
        const line tokens = rest.next();
        const empty_cells& empty = tokens.empty;
        if (title && tokens.count != 0) continue;
        // With no open square in sight, or on a board of one, no empty cell is safe to skip.
        const bool indent =
            tokens.count > 1 && empty.all == 1 && tokens.last().source[empty.first] == '\t';
        const bool unsafe =
            none_open ? !indent : board.width == 1 && tokens.count == 0 && empty.all != 0;
        if (unsafe && empty.first != no_index) return {cause::empty_cell, empty.first};
        if (title || rows == board.rows) continue;
        if (first && tokens.count == 0 && empty.all != 0) return first;  // an empty row crosses it
        if (!board.is_row(tokens) || labelled_columns(tokens) != 0) continue;

        if (!first && empty.inner != 0) first = {cause::empty_cell, empty.first};
        if (rows++ == 0) columns = empty.inner;
        if (empty.inner != columns) return first;
    }
    // A board drawn with spaces has left only its queens.
    const bool queens_left = none_open && board.width == 1 && board.rows > 2;
    return queens_left ? cause_at{cause::empty_cell, board.top.at()} : cause_at{};
}

/// What is wrong with the row that comes after `above` good ones.
constexpr cause_at error_in_row(const line& tokens, const line& cells, std::size_t above,
                                const outline& board) {
    const std::size_t unknown = cells.first_unknown();
    if (above == board.width && above != 0) {
        return {unknown == no_index ? cause::too_many_rows : cause::text_below, tokens.at()};
    }
    if (board.wrong_label >= tokens.at() && board.wrong_label < tokens.last().end) {
        return {cause::wrong_label, board.wrong_label};
    }
    if (unknown != no_index) {
        return {holds_row(cells, board) ? cause::remark : cause::unknown_character, unknown};
    }
    if (has(cells.made_of, kind::blank) && !board.barred) return {cause::empty_cell, tokens.at()};
    if (cells.total > max_size) return {cause::too_wide, cells.items[max_size].at};
    return cells.total == board.width ? cause_at{} : cause_at{cause::ragged, tokens.at()};
}

/// With no open square in sight, something else may have been meant as one.
constexpr void note_doubts(board_reading& read, const excerpt& cell, const outline& board) {
    if (cell.made_of == kind::cross && read.note.why != cause::cross_is_blocked) {
        read.note = {cause::cross_is_blocked, cell.at};
    } else if (!read.note && !has(board.in_use, kind::open)) {
        read.note = {cause::hash_is_blocked, cell.at};
    }
}

constexpr cause_at read_rows(board_reading& read, const outline& board) {
    std::size_t last_row = 0;
    cause_at odd_stroke;  // the only one that is no row: ragged, if a row is missing
    std::size_t strokes = 0;
    std::uint32_t frame = 0;  // a digest of the line above, if it was a stroke and no row
    cause_at labels;          // of the columns: a mistyped row, unless they are the last line
    for (splitter rest = board.top; !rest.done();) {
        const line tokens = rest.next();
        if (is_frame(tokens)) continue;
        const std::uint32_t above = frame;
        frame = 0;
        if (!board.is_row(tokens)) {
            // The same stroke twice running is no frame, but part of some other board.
            frame = tokens.items[0].digest + static_cast<std::uint8_t>(tokens.count);
            if (frame == above) return {cause::too_many_rows, tokens.at()};
            const bool inside = (read.size != 0 || board.title_span == 0) && !board.barred;
            odd_stroke =
                strokes++ == 0 && inside ? cause_at{cause::ragged, tokens.at()} : cause_at{};
            continue;
        }
        if (labels && read.size == board.width) return {cause::text_below, tokens.at()};
        if (labels) return labels;

        const line cells = board_cells(tokens, board.drawn);
        const cause_at error = error_in_row(tokens, cells, read.size, board);
        const bool mistyped =
            read.size < board.width && has(tokens.made_of, board.in_use & kind::open);
        if (labelled_columns(tokens) == board.width && board.width != 0 && !mistyped) {
            labels = error;
            continue;
        }
        if (error) return error;

        for (std::size_t column = 0; column < cells.count; ++column) {
            const excerpt& cell = cells.items[column];
            if (has(cell.made_of, kind::open)) continue;
            const bool queen = has(cell.made_of, kind::queen | kind::one);
            (queen ? read.queens : read.blocked)[read.size] |= column_bit(column);
            if (!queen) note_doubts(read, cell, board);
        }
        last_row = tokens.at();
        ++read.size;
    }
    if (odd_stroke && read.size + 1 == board.width) return odd_stroke;
    if (read.size == 0) return {cause::no_board, 0};
    if (board.stated_size != 0 && board.stated_size != board.width) {
        return {cause::wrong_size, board.stated_at};
    }
    return read.size == board.width ? cause_at{} : cause_at{cause::too_few_rows, last_row};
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
        if (const cause_at empty = empty_as_open(start, board)) read.error = empty;
    }
    if (!read.error && read.note.why == cause::cross_is_blocked && !has(board.in_use, kind::open)) {
        read.error = {cause::ambiguous, read.note.at};
    }
    return read;
}

}  // namespace nqueens::detail::parse
