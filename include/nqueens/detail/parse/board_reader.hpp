// Step 3: check that a square of known cells is left. The first error in reading order is reported.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <nqueens/detail/parse/causes.hpp>
#include <nqueens/detail/parse/outline.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail::parse {

struct board_reading {
    std::size_t size = 0;
    column_mask queens[max_size]{};
    column_mask blocked[max_size]{};
    cause_at error;
    cause_at note;
    std::size_t skipped = no_index;  // the first line that is like the rows, and is not read as one
};

/// Empty cells may be meant as open squares, as in ",Q,". They are padding only on a board that
/// draws its open squares, if they are the same in every row or only line up a whole board.
constexpr cause_at empty_as_open(splitter rest, const outline& board, bool whole) {
    const bool none_open = !has(board.in_use, kind::open);
    if (!none_open && board.width != 1 && !board.has_empty_cells) return {};
    cause_at first;
    std::uint64_t columns = 0;
    bool uneven = false;
    bool lined_up = whole;  // by indents or tabs, and no row of a wider sheet is wholly empty
    for (std::size_t rows = 0; !rest.done();) {
        const bool title = rest.at() < board.top.at();
        const line tokens = rest.next();
        const empty_cells& empty = tokens.empty;
        if (title && tokens.count != 0) continue;
        if (empty.first != no_index) {
            const bool tabs = rest.byte_at(empty.first) == '\t';
            const bool indent = tabs && tokens.count != 0 && empty.all == 1;
            const bool row_lost = board.width == 1 && tokens.count == 0 && empty.count != 0;
            if (none_open ? !indent : row_lost) return {cause::empty_cell, empty.first};
            if (tokens.count == 0 && empty.count >= board.width) lined_up = false;
            if (!tabs && empty.inner != 0 && empty.first > tokens.at()) lined_up = false;
        }
        if (title || rows == board.rows) continue;
        if (first && tokens.count == 0 && empty.count >= board.width) return first;
        if (!board.is_row(tokens) || labelled_columns(tokens) != 0) continue;

        if (!first && empty.inner != 0) first = {cause::empty_cell, empty.first};
        if (rows++ == 0) columns = empty.inner;
        uneven = uneven || empty.inner != columns;
    }
    return uneven && !lined_up ? first : cause_at{};
}

/// ".K.." has a wrong character, and "Q... <- given" a remark.
constexpr cause_at unknown_in(const line& cells, const outline& board) {
    const bool remark = cells.squares >= board.width;
    return {remark ? cause::remark : cause::unknown_character, cells.first_unknown()};
}

/// What is wrong with the row that comes after `above` good ones.
constexpr cause_at error_in_row(const line& tokens, const line& cells, std::size_t above,
                                const outline& board) {
    const std::size_t unknown = cells.first_unknown();
    if (above == board.width && above != 0) {
        return {unknown == no_index ? cause::too_many_rows : cause::text_below, tokens.at()};
    }
    const std::size_t label = board.wrong_label;
    if (label >= tokens.at() && label < tokens.last().end) return {cause::wrong_label, label};
    if (unknown != no_index) return unknown_in(cells, board);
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
            if (tokens.at() < read.skipped && board.is_doubtful(tokens)) read.skipped = tokens.at();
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
    if (read.size == 0) return {cause::no_board, 0};
    if (board.stated_size != 0 && board.stated_size != board.width) {
        return {cause::wrong_size, board.stated_at};
    }
    return read.size == board.width ? cause_at{} : cause_at{cause::too_few_rows, last_row};
}

/// A title that is like a row gets a note. But if the board lacks rows, the error is at the title
/// that is most like one.
constexpr void judge_titles(board_reading& read, splitter rest, const outline& board) {
    const bool lacks_rows = board.width == 0 || read.error.why == cause::too_few_rows;
    std::size_t best = 0;
    for (bool under_stroke = false; rest.at() < board.top.at();) {
        const line tokens = rest.next();
        const bool underline = is_stroke(tokens) && !under_stroke;
        under_stroke = is_stroke(tokens);
        if (is_frame(tokens) || (board.stated_size != 0 && stated_size(tokens) != 0)) continue;
        if ((underline && !board.is_doubtful(tokens)) || labelled_columns(tokens) != 0) continue;

        const line cells = board_cells(tokens);
        const bool like = is_like_rows(cells, board) ||
                          is_like_rows(board_cells(tokens, board.drawn), board) ||
                          (!board.packed && is_like_rows(tokens, board));
        if (like && tokens.at() < read.skipped) read.skipped = tokens.at();
        const bool odd = like || cells.total == board.width || 2 * cells.squares > cells.total;
        if (lacks_rows && odd && cells.squares >= best && cells.squares != cells.total) {
            best = cells.squares + 1;
            read.error = unknown_in(cells, board);
        }
    }
    if (board.width == 0 && read.error.why == cause::remark) read.error.why = cause::no_board;
    if (read.skipped == no_index) return;
    read.note = {read.note ? cause::title_and_blocked : cause::title, read.skipped};
}

constexpr board_reading read_board(std::string_view text) {
    splitter start(text);
    start.reads_board = true;
    const outline board = find_outline(start);

    board_reading read;
    read.error = read_rows(read, board);

    // Empty cells are the likelier cause of a wrong shape.
    const cause why = read.error.why;
    if (why == cause::none || why == cause::ragged || why == cause::too_few_rows ||
        why == cause::too_many_rows || why == cause::wrong_size) {
        if (const cause_at empty = empty_as_open(start, board, !read.error)) read.error = empty;
    }
    if (!read.error && read.note.why == cause::cross_is_blocked && !has(board.in_use, kind::open)) {
        read.error = {cause::ambiguous, read.note.at};
    }
    const bool tab = board.width == 1 && board.has_empty_cells && !has(board.in_use, kind::open);
    if (tab && !read.note) read.note = {cause::tab, board.top.at()};
    judge_titles(read, start, board);
    return read;
}

}  // namespace nqueens::detail::parse
