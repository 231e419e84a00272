// The rest of step 2: what only all the rows together can tell. Each question is one pass.
#pragma once

#include <cstddef>
#include <cstdint>

#include <nqueens/detail/parse/cells.hpp>
#include <nqueens/detail/parse/labels.hpp>
#include <nqueens/detail/parse/line_kinds.hpp>
#include <nqueens/detail/parse/outline.hpp>
#include <nqueens/detail/parse/splitter.hpp>

namespace nqueens::detail::parse {

/// Which cells are blank, one bit each.
constexpr std::uint64_t blanks_in(const line& words) {
    std::uint64_t blanks = 0;
    for (std::size_t index = 0; (words.made_of & kind::blank) != 0 && index < words.count;
         ++index) {
        if (words.tokens[index].made_of == kind::blank) blanks |= std::uint64_t{1} << index;
    }
    return blanks;
}

/// Whether some word can only be several squares. A "10" at either end may be a label.
constexpr bool has_packed_word(const line& words) {
    for (std::size_t index = 0; words.length != words.total && index < words.count; ++index) {
        const token& word = words.tokens[index];
        if (word.length == 1 || !only(word.made_of, kind::square)) continue;
        const bool outer = words.count > 1 && (index == 0 || index + 1 == words.count);
        const bool label = outer && words.length > 4 && is_label(word);
        if (!label && long_cell_in(word, words) == 0) return true;
    }
    return false;
}

/// On an empty board every row is a stroke. Frames have fewer of these signs of one.
constexpr int signs_of_a_row(const line& stroke) {
    const bool blanks = stroke.made_of == kind::blank && stroke.count > 1;
    return (blanks ? 4 : 0) + (stroke.bars != 0 ? 2 : 0) +
           (stroke.count > 1 && stroke.length == stroke.count ? 1 : 0);
}

/// How are the rows drawn?
constexpr void find_drawing(outline& board) {
    drawing& drawn = board.drawn;
    label_run left;
    label_run right;
    line model;
    kinds found = 0;
    bool same_blanks = true;
    bool packed_stroke = false;
    for (splitter rest = board.top; !rest.done();) {
        const line words = rest.next();
        if (is_frame(words) || labelled_columns(words) != 0) continue;
        if (is_stroke(words)) {
            if (found == 0 && signs_of_a_row(words) >= signs_of_a_row(model)) model = words;
            packed_stroke = packed_stroke || (words.count == 1 && words.length > 1);
        } else if ((words.count > 1 && (is_label(words.tokens[0]) || is_label(words.last()))) ||
                   is_squares(words)) {
            if (found == 0) model = words;
            found |= words.made_of;
            same_blanks = same_blanks && blanks_in(words) == blanks_in(model);
            drawn.packed = drawn.packed || has_packed_word(words);
            left.add(words.tokens[0]);
            right.add(words.last());
        }
    }

    // "1." is two squares if it is a whole row, and the board has more of them.
    const bool two_by_two = model.length == 2 && left.count() == 2;
    drawn.packed = drawn.packed || (model.count == 1 && (packed_stroke || two_by_two));
    drawn.left_labels = left.was_meant();
    drawn.right_labels = right.was_meant();
    const kinds in_labels = drawn.left_labels || drawn.right_labels ? kind::zero : 0;
    drawn.blank_cells = !same_blanks || !has(found, kind::blank) ||
                        !has(found, kind::open & ~kind::blank & ~in_labels);
    board.wrong_label = left.first_break() != no_index ? left.first_break() : right.first_break();
    board.barred = model.bars != 0;
    board.packed = board_cells(model, drawn).packed;
    board.strokes_if_alike =
        (found | model.made_of) & (drawn.blank_cells ? kind::open : ~kind::blank);
}

/// How wide is the board, and how many rows has it? Returns whether a stroke was left out.
constexpr bool measure(outline& board) {
    width_vote vote;
    bool left_out = false;
    board.in_use = 0;
    for (splitter rest = board.top; !rest.done();) {
        const line words = rest.next();
        if (!board.is_row(words)) {
            left_out = left_out || is_stroke(words);
        } else if (labelled_columns(words) == 0) {
            const line cells = board_cells(words, board.drawn);
            vote.add(cells.total);
            board.has_empty_cells = board.has_empty_cells || words.empty.count != 0;
            if (only(cells.made_of, kind::square)) board.in_use |= cells.made_of;
        }
    }
    board.width = vote.winner();
    board.rows = vote.rows();
    return left_out;
}

/// Is the first line a title's underline, or the empty head of a Markdown table?
constexpr bool starts_with_heading(const outline& board) {
    splitter rest = board.top;
    const line first = rest.next();
    if (!is_stroke(first) || first.bracketed) return false;
    if (first.made_of == kind::blank) {
        const bool divided = has(rest.next().made_of, kind::dash);
        rest.next();
        return board.rows == board.width + 1 && divided && !has(rest.next().made_of, kind::dash);
    }
    if (board.title_span == 0) return false;
    if (!board.is_row(first)) {
        const bool unbroken = first.count == 1 || first.bars != 0;
        return board.rows >= board.width || (unbroken && has(board.in_use, kind::open));
    }
    const bool table_rule = first.bars != 0 && first.made_of == kind::dash;
    const bool same_width = board_cells(first, board.drawn).total == board.width;
    return board.rows > board.width &&
           (table_rule || !same_width || first.span() == board.title_span);
}

constexpr bool is_twin(const line& stroke, const line& other) {
    return stroke.made_of == other.made_of && stroke.length == other.length &&
           stroke.bars == other.bars;
}

/// Are some strokes rows, though they are not drawn like the others? Those are that the board
/// lacks, that come two together, or that have its width and are too few to frame it.
constexpr bool find_odd_rows(outline& board, const line& heading) {
    outline if_wide = board;
    if_wide.strokes_if_wide = kind::open;
    kinds wide_once = 0;
    kinds wide_twice = 0;
    kinds twins = 0;
    line left_out;
    line above;
    for (splitter rest = board.top; !rest.done();) {
        const line words = rest.next();
        const bool odd = is_stroke(words) && !board.is_row(words) && !is_twin(words, heading);
        if (odd) left_out.add(words.tokens[0]);
        if (odd && is_twin(words, above)) twins |= words.made_of & ~kind::blank;
        if (odd && if_wide.is_row(words)) {
            wide_twice |= wide_once & words.made_of;
            wide_once |= words.made_of;
        }
        above = odd ? words : line();
    }
    const bool lacks_one = left_out.total == 1 && board.rows + 1 == board.width && !board.barred;
    board.strokes_anyhow = lacks_one ? left_out.made_of : twins;

    // Between bars, dashes are more likely the line under the head of a Markdown table.
    if (board.barred && has(board.in_use, kind::open)) wide_once &= ~kind::dash;
    if (board.rows >= board.width) wide_once = board.barred ? 0 : wide_once & ~wide_twice;
    board.strokes_if_wide = wide_once;
    return (board.strokes_anyhow | board.strokes_if_wide) != 0;
}

constexpr outline find_outline(const splitter& text) {
    outline board = find_top(text);
    find_drawing(board);
    bool left_out = measure(board);
    line heading;
    if (starts_with_heading(board)) {
        heading = board.top.next();
        left_out = measure(board);
    }
    if (left_out && find_odd_rows(board, heading)) measure(board);
    return board;
}

}  // namespace nqueens::detail::parse
