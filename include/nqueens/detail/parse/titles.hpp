// A line is skipped as a title only if it cannot be a row. These are the ways that it can.
#pragma once

#include <cstddef>

#include <nqueens/detail/parse/causes.hpp>
#include <nqueens/detail/parse/cells.hpp>
#include <nqueens/detail/parse/labels.hpp>
#include <nqueens/detail/parse/line_kinds.hpp>
#include <nqueens/detail/parse/outline.hpp>
#include <nqueens/detail/parse/splitter.hpp>

namespace nqueens::detail::parse {

/// The kinds of square that a row of this board could have. "1. Puzzle" is no row of a tiny one.
constexpr kinds familiar_to(const outline& board) {
    const bool ones = board.width > 3 || has(board.in_use, kind::zero);
    return board.in_use | kind::queen | kind::hash | kind::cross | (ones ? kind::one : 0);
}

/// Whether the squares from `first` on are enough for a row, and drawn like one.
constexpr bool is_row_from(const line& cells, std::size_t first, const outline& board) {
    kinds found = 0;
    for (std::size_t last = first; last < cells.count; ++last) {
        if (!only(cells.tokens[last].made_of, kind::square)) break;
        found |= cells.tokens[last].made_of;
        const std::size_t squares = last - first + 1;
        const bool alike = squares == 1 || cells.joined(last) == board.packed;

        // These are titles: "Level 1001", "1000 puzzles" and "---- Level 1 ----".
        const bool number = only(found, kind::number);
        const bool numbered =
            number && first != 0 && cells.tokens[first - 1].made_of == kind::lower_case;
        const bool banner = only(found, kind::dash | kind::underscore) && squares == board.width &&
                            cells.count > 2 * squares && cells.tokens[0].made_of == found &&
                            cells.tokens[cells.count - squares].made_of == found &&
                            cells.last().made_of == found;
        if (numbered || banner || (!alike && (number || first != 0))) break;

        const bool our_open =
            only(found, familiar_to(board)) && has(found, board.in_use & kind::open);
        const bool queen = first == 0 && has(found, kind::queen) && !has(found, kind::one);
        if ((our_open || queen) && squares > 1 && squares >= board.width) return true;
        if (queen && cells.joined(last) && squares > 2 && squares + 1 == board.width) return true;
    }
    return false;
}

/// A row with a remark before or after it: "Q... <- given".
constexpr bool has_row_inside(const line& cells, const outline& board) {
    for (std::size_t first = 0; first < cells.count && cells.total > board.width; ++first) {
        if (!cells.joined(first) && is_row_from(cells, first, board)) return true;
    }
    return false;
}

/// A row with typing mistakes, ".K.K", or with another character for its open squares, "oQoo".
constexpr bool is_mistyped_row(const line& cells, const outline& board) {
    if (cells.total > board.width + 1 || cells.total + 1 < board.width) return false;
    line strange;
    bool drawn_alike = true;
    for (std::size_t index = 0; index < cells.count; ++index) {
        const token& cell = cells.tokens[index];
        if (!only(cell.made_of, familiar_to(board))) strange.add(cell);
        drawn_alike = drawn_alike && (index == 0 || cells.joined(index) == board.packed);
    }
    const bool has_open = has(cells.made_of, board.in_use & kind::open);
    const bool fits = cells.total == board.width;
    const bool few_strange = has_open && strange.count * 2 < cells.count + (fits ? 1 : 0);
    if (board.rows < board.width) {
        const bool prose = is_plain_word(cells) || cells.length > cells.total + 4;
        return few_strange || (fits && (has_open || (drawn_alike && !prose)));
    }

    // With no row missing, it takes more.
    if (cells.count < 3 || !drawn_alike) return false;
    if (cells.distinct() == cells.count) return few_strange && strange.count == 1;
    const bool decoration = cells.distinct() == 1 && only(cells.made_of, kind::punctuation);
    return few_strange || (fits && strange.distinct() == 1 && !decoration);
}

/// Some programs draw open squares with pluses, so "++++" may be more than a frame.
constexpr bool is_pluses(const line& cells) {
    return cells.made_of == kind::frame && cells.distinct() == 1 && cells.last().digest == '+';
}

/// "oQo" and "= = Q" are rows of some board, whatever the width of this one.
constexpr bool is_queen_among_others(const line& cells) {
    return has(cells.made_of, kind::queen) && !has(cells.made_of, kind::number) &&
           cells.count > 2 && cells.length == cells.total && cells.distinct() == 2;
}

/// The cells of a title, if it were a row of this board.
constexpr line cells_as_row(const line& words, const outline& board) {
    drawing drawn = board.drawn;
    drawn.packed = board.packed;
    drawn.left_labels = drawn.left_labels && is_label(words.tokens[0]);
    drawn.right_labels = drawn.right_labels && is_label(words.last());
    return board_cells(words, drawn);
}

/// The first line above the board that could be part of one.
constexpr finding row_among_titles(splitter rest, const outline& board) {
    block_of_lines block;
    while (rest.at() < board.top.at()) {
        const line words = rest.next();
        const bool underline = is_stroke(words) && rest.at() >= board.top.at();
        const line plain = plain_cells(words);
        if (is_frame(words) && !is_pluses(plain)) continue;
        if (underline || stated_size(words) != 0 || labelled_columns(words) != 0) continue;

        const bool labelled = words.count == 2 && words.length > 3 && is_label(words.tokens[0]);
        block.add(labelled ? board_cells(words, {.packed = true, .left_labels = true}) : plain);
        const line cells = cells_as_row(words, board);
        const std::size_t unknown = first_unknown(cells);
        if (block.is_grid() && unknown == no_index) {
            return {cause::too_many_rows, board.top.peek().at()};
        }
        if (block.is_grid()) return {cause::unknown_character, block.at()};
        if (unknown == no_index || is_frame(words)) continue;

        if (is_queen_among_others(plain)) return {cause::unknown_character, block.at()};
        if (is_square_of_words(words)) return {cause::unknown_character, unknown};
        if (board.width != 0 && has_row_inside(cells, board)) return {cause::remark, unknown};
        if (board.width != 0 && is_mistyped_row(cells, board)) {
            const bool all_missing = block.lines() > 1 && board.rows + block.lines() <= board.width;
            return {cause::unknown_character, all_missing ? block.at() : unknown};
        }
    }
    return {};
}

}  // namespace nqueens::detail::parse
