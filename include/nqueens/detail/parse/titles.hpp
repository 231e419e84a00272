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
    for (std::size_t end = first; end < cells.count; ++end) {
        if (!only(cells.tokens[end].made_of, kind::square)) break;
        found |= cells.tokens[end].made_of;
        const std::size_t squares = end - first + 1;

        // "1000 puzzles", "Level 1001" and "---- Level 1 ----" are titles.
        const bool number = only(found, kind::number);
        if (squares > 1 && (first != 0 || number) && cells.joined(end) != board.packed) break;
        if (first != 0 && number && cells.tokens[first - 1].made_of == kind::lower_case) break;
        if (!has(found, kind::dot | kind::number) && cells.tokens[0].made_of == found &&
            cells.last().made_of == found && squares == board.width)
            break;

        const bool like_ours =
            only(found, familiar_to(board)) && has(found, board.in_use & kind::open);
        if (like_ours && squares >= board.width && squares > 1) return true;
        const bool with_queen = has(found, kind::queen) && has(found, kind::open & ~kind::zero) &&
                                !has(found, kind::one);
        if (with_queen && first == 0 && cells.joined(end) && squares > 2 &&
            squares + 1 >= board.width) {
            return true;
        }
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
        if (!only(cells.tokens[index].made_of, familiar_to(board)))
            strange.add(cells.tokens[index]);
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

/// The first line above the board that could be part of one.
constexpr finding row_among_titles(splitter rest, const outline& board) {
    block_of_lines block;
    while (rest.at() < board.top.at()) {
        const line words = rest.next();
        const line plain = plain_cells(words);
        const bool pluses =
            plain.made_of == kind::frame && plain.distinct() == 1 && plain.last().digest == '+';
        if (is_frame(words) ? !pluses : stated_size(words) != 0 || labelled_columns(words) != 0)
            continue;
        if (is_stroke(words) && rest.at() >= board.top.at()) break;  // an underline

        const bool left = words.count > 1 && is_label(words.tokens[0]);
        const bool right = words.count > 1 && is_label(words.last());
        const line cells = board_cells(
            words, {board.packed, board.drawn.blank_cells, left && board.drawn.left_labels,
                    right && board.drawn.right_labels});
        const bool one_word = words.count == 2 && left != right;
        block.add(one_word ? board_cells(words, {true, true, left, right}) : plain);

        const bool known = only(cells.made_of, kind::square);
        if (block.is_grid() && known) return {cause::too_many_rows, board.top.peek().at()};
        if (block.is_grid()) return {cause::unknown_character, block.at()};
        if (known || pluses) continue;
        if (is_square_of_words(words)) return {cause::unknown_character, first_unknown(cells)};
        if (board.width == 0) continue;
        if (has_row_inside(cells, board)) return {cause::remark, first_unknown(cells)};
        if (is_mistyped_row(cells, board)) {
            const bool all_missing = block.lines() > 1 && board.rows + block.lines() <= board.width;
            return {cause::unknown_character, all_missing ? block.at() : first_unknown(cells)};
        }
    }
    return {};
}

}  // namespace nqueens::detail::parse
