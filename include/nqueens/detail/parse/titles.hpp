// The guard of step 2: a line is skipped as a title only if it cannot be part of a board. It can if
// it holds a row, if it is nearly a row, or if it belongs to a grid of other characters.
#pragma once

#include <cstddef>

#include <nqueens/detail/parse/causes.hpp>
#include <nqueens/detail/parse/cells.hpp>
#include <nqueens/detail/parse/line_kinds.hpp>
#include <nqueens/detail/parse/outline.hpp>
#include <nqueens/detail/parse/splitter.hpp>

namespace nqueens::detail::parse {

/// The kinds of square that a row of this board could have. "1. Puzzle" is no row of a tiny one.
constexpr kinds familiar_to(const outline& board) {
    const bool ones = board.width > 3 || has(board.in_use, kind::zero);
    return board.in_use | kind::queen | kind::hash | kind::cross | (ones ? kind::one : 0);
}

/// Titles that begin with squares by chance: "---- Level 1 ----" and "1000 puzzles".
constexpr bool is_phrase(const line& tokens) {
    const excerpt& first = tokens.items[0];
    const excerpt& last = tokens.last();
    if (only(first.made_of, kind::dash | kind::underscore)) return first.made_of == last.made_of;
    const kinds letters = kind::capital | kind::lower_case | kind::queen | kind::cross;
    const bool number = only(first.made_of, kind::number) && first.text().starts_with('1');
    return number && first.length > 1 && only(tokens.made_of, letters | kind::number) &&
           last.text().ends_with('s');
}

/// Whether a row's worth of squares stands beside something else: "Q... <- given". They must be
/// drawn like the board's, unless they begin the line and have a queen.
constexpr bool holds_row(const line& cells, const outline& board) {
    for (std::size_t first = 0; first < cells.count && cells.total > board.width; ++first) {
        kinds found = 0;
        bool alike = true;
        for (std::size_t last = first; last < cells.count && !cells.joined(first); ++last) {
            found |= cells.items[last].made_of;
            const bool numbered = first != 0 && only(found, kind::number) &&
                                  cells.items[first - 1].made_of == kind::lower_case;
            if (!only(found, kind::square) || numbered) break;  // "Level 1001" is a title
            alike = alike && (last == first || cells.joined(last) == board.packed);
            const std::size_t squares = last - first + 1;
            const bool queen = first == 0 && has(found, kind::queen) && !has(found, kind::one);
            const bool ours =
                only(found, familiar_to(board)) && has(found, board.in_use & kind::open);
            if (queen && squares > 2 && squares + 1 >= board.width) return true;
            if ((queen || (ours && alike)) && squares > 1 && squares >= board.width) return true;
        }
    }
    return false;
}

/// A row with typing mistakes, ".K.K", or with another character for its open squares, "oQoo".
constexpr bool is_nearly_row(const line& cells, const outline& board) {
    if (cells.total > board.width + 1 || cells.total + 1 < board.width) return false;
    line strange;
    bool alike = true;
    for (std::size_t index = 0; index < cells.count; ++index) {
        if (!only(cells.items[index].made_of, familiar_to(board))) {
            strange.add(cells.items[index]);
        }
        alike = alike && (index == 0 || cells.joined(index) == board.packed);
    }
    const bool has_open = has(cells.made_of, board.in_use & kind::open);
    const bool fits = cells.total == board.width;
    const bool mostly = has_open && strange.count * 2 < cells.count + (fits ? 1 : 0);
    if (board.rows < board.width) {
        const bool prose = is_plain_token(cells) || cells.length > cells.total + 4;
        return mostly || (fits && (has_open || (alike && !prose)));
    }
    // With no row missing, it takes more: "v1.0" and "^^^^" are titles.
    if (cells.count < 3 || !alike || only(cells.made_of, kind::punctuation)) return false;
    if (cells.distinct() == cells.count) return mostly && strange.count == 1;
    return mostly || (fits && strange.distinct() == 1);
}

/// "oQo" and "= = Q" are rows of some board, whatever the width of this one.
constexpr bool is_queen_among_others(const line& cells) {
    return has(cells.made_of, kind::queen) && !has(cells.made_of, kind::number) &&
           cells.count > 2 && cells.length == cells.total && cells.distinct() == 2;
}

/// Whether this title is a row of the board after all.
constexpr cause_at error_in_title(const line& tokens, const outline& board) {
    drawing drawn = board.drawn;
    drawn.whole_tokens = !board.packed;
    drawn.left_labels = drawn.left_labels && is_label(tokens.items[0]);
    drawn.right_labels = drawn.right_labels && is_label(tokens.last());
    const line cells = board_cells(tokens, drawn);
    const cause_at unknown{cause::unknown_character, cells.first_unknown()};
    if (unknown.at == no_index) return {};
    if (board.width == 0) {  // there is no board, unless this was meant as one
        const bool meant = has(cells.made_of, kind::open | kind::queen) && cells.distinct() <= 4;
        return meant ? unknown : cause_at{};
    }
    if (holds_row(cells, board) && !is_phrase(tokens)) return {cause::remark, unknown.at};
    return is_nearly_row(cells, board) || is_grid_on_one_line(tokens) ? unknown : cause_at{};
}

/// The first line above the board that could be part of one.
constexpr cause_at row_among_titles(splitter rest, const outline& board) {
    block_of_lines block;
    cause_at empty_board;  // of strokes; but a mistyped row below them is the likelier error
    while (rest.at() < board.top.at()) {
        const line tokens = rest.next();
        // Some programs draw open squares with pluses, so "++++" may be more than a frame.
        const bool pluses = tokens.made_of == kind::frame && tokens.last().text().starts_with("++");
        const bool underline = is_stroke(tokens) && rest.at() >= board.top.at();
        if ((is_frame(tokens) && !pluses) || underline) continue;
        if (stated_size(tokens) != 0 || labelled_columns(tokens) != 0) continue;

        const cause_at error = pluses ? cause_at{} : error_in_title(tokens, board);
        const bool labelled = tokens.count == 2 && tokens.length > 3 && is_label(tokens.items[0]);
        const line cells =
            labelled ? board_cells(tokens, {.left_labels = true}) : plain_cells(tokens);
        block.add(cells);
        const bool all_missing =
            error && block.lines > 1 && board.rows + block.lines <= board.width;
        if (block.is_grid() || all_missing || is_queen_among_others(cells)) {
            if (block.first_unknown != no_index) {
                return {cause::unknown_character, block.first_unknown};
            }
            empty_board = {cause::too_many_rows, board.top.peek().at()};
        }
        if (error) return error;
    }
    return empty_board;
}

}  // namespace nqueens::detail::parse
