// Step 2: set aside titles, frames and labels. An outline says which lines and tokens are left.
//
// The board begins at the first line of squares. Below it, only a stroke (a line of dashes,
// underscores or blank cells) can be either a row or a frame. It is a row
//   1. if it is drawn like the other rows, unless it is one too many and underlines a title;
//   2. or else if it is as wide as they are, and the board lacks rows or it frames nothing.
#pragma once

#include <cstddef>
#include <cstdint>

#include <nqueens/detail/parse/line_kinds.hpp>

namespace nqueens::detail::parse {

struct outline {
    splitter top;                // at the first line that may be a row; titles are above it
    std::size_t title_span = 0;  // of a title directly above that line
    std::size_t stated_size = 0;
    std::size_t stated_at = 0;

    drawing drawn{};
    std::size_t wrong_label = no_index;
    bool barred = false;  // these two describe the first row
    bool packed = false;
    kinds alike_strokes = 0;  // the kinds that are rows by rule 1,
    kinds wide_strokes = 0;   // and by rule 2

    std::size_t width = 0;
    std::size_t rows = 0;
    bool has_empty_cells = false;  // before a token of some row
    kinds in_use = 0;              // the squares that the rows are drawn with

    static constexpr bool knows(const excerpt& cell) { return only(cell.made_of, kind::square); }

    /// Whether a stroke that is no row is drawn like one: their bars, open squares and width.
    [[nodiscard]] constexpr bool is_doubtful(const line& stroke) const {
        return (stroke.bars != 0) == barred && has(stroke.made_of, in_use & ~kind::blank) &&
               board_cells(stroke, drawn).total - width <= 1;
    }

    /// Whether a line below the titles, and not of column labels, is meant as a row.
    [[nodiscard]] constexpr bool is_row(const line& tokens) const {
        if (!is_stroke(tokens)) return !is_frame(tokens);
        if ((tokens.bars != 0) != barred || drawn.left_labels || drawn.right_labels) return false;
        const line cells = board_cells(tokens, drawn);
        return (has(tokens.made_of, alike_strokes) && cells.packed == packed) ||
               (has(tokens.made_of, wide_strokes) && cells.total == width);
    }
};

/// The next line with more than a frame in it. A stroke counts only if nothing else is left.
constexpr line line_below(splitter rest) {
    splitter ahead = rest;
    line below = next_drawn(ahead);
    while (is_frame(below) && !rest.done()) below = rest.next();
    return below;
}

/// Whether a line that is no frame or stroke is the first row. If it is a size, takes that.
constexpr bool begins_board(outline& board, const line& tokens, const splitter& rest,
                            std::size_t title_span) {
    const bool squares = is_squares(tokens);
    const std::size_t size = stated_size(tokens);
    const line below = line_below(rest);
    const bool as_long = below.length == tokens.length && tokens.length != 1;
    const bool unlike = !is_frame(below) && !(as_long && is_squares(below));

    // "10" is a size above a wider row, and a row above "00".
    if (size != 0 && (!squares || (unlike && board.stated_size == 0))) {
        board.stated_size = size;
        board.stated_at = tokens.at();
        return false;
    }
    if (squares) {  // but "(1)" is a title, and "*******" under "Level 1" underlines it
        const bool number = tokens.bracketed && tokens.length < 4 && !below.bracketed;
        const bool underline =
            only(tokens.made_of, kind::hash | kind::cross) && tokens.span() == title_span;
        return !unlike || !(number || underline);
    }
    // A row has a label only if the next one has too.
    if (tokens.count < 2 || below.count < 2 || labelled_columns(tokens) != 0) return false;
    const bool left = is_label(tokens.items[0]) && is_label(below.items[0]);
    const bool right =
        is_label(tokens.last()) && is_label(below.last()) && (tokens.count > 2 || !left);
    return tokens.count + 1 >= below.count && below.count + 1 >= tokens.count &&
           tokens.length > 2 && is_squares(tokens, {.left_labels = left, .right_labels = right});
}

/// The titles end at the first row, or at the strokes directly above it.
constexpr void find_top(outline& board) {
    splitter rest = board.top;
    std::size_t strokes = 0;  // directly above this line
    bool found = false;
    for (std::size_t title_span = 0; !rest.done();) {
        const splitter here = rest;
        const line tokens = rest.next();
        const bool stroke = is_stroke(tokens);
        const bool row =
            !stroke && !is_frame(tokens) && begins_board(board, tokens, rest, title_span);
        const bool bottom_edge = stroke && found && strokes == 0 && is_frame(line_below(rest));
        if ((stroke || row) && strokes == 0 && !bottom_edge) {
            board.top = here;
            board.title_span = title_span;
            found = true;
        }
        if (!is_frame(tokens)) strokes = stroke ? strokes + 1 : 0;
        if (row || (strokes > 2 && strokes == tokens.length)) return;  // those make a board
        title_span = stroke || is_frame(tokens) ? 0 : tokens.span();
    }
    if (!found) board.top = rest;
}

/// A stroke with more of these signs is more likely a row than a frame.
constexpr int signs_of_a_row(const line& stroke) {
    const bool blanks = stroke.made_of == kind::blank && stroke.count > 1;
    return (blanks ? 4 : 0) + (stroke.bars != 0 ? 2 : 0) +
           (stroke.count > 1 && stroke.length == stroke.count ? 1 : 0);
}

/// How are the rows drawn? On an empty board, the likeliest stroke stands for them.
constexpr void find_drawing(outline& board) {
    drawing& drawn = board.drawn;
    label_run left;
    label_run right;
    splitter model = board.top;
    int best_signs = 0;
    kinds found = 0;
    std::uint64_t blanks = 0;
    bool same_blanks = true;
    for (splitter rest = board.top; !rest.done();) {
        const splitter here = rest;
        const line tokens = rest.next();
        if (is_frame(tokens) || labelled_columns(tokens) != 0) continue;
        const bool one_word = tokens.count == 1 && tokens.length > 1;
        if (one_word && long_cell_in(tokens.last(), tokens) == 0) drawn.token_rows = true;
        if (is_stroke(tokens)) {
            if (found != 0 || signs_of_a_row(tokens) < best_signs) continue;
            best_signs = signs_of_a_row(tokens);
            model = here;
        } else if ((tokens.count > 1 && (is_label(tokens.items[0]) || is_label(tokens.last()))) ||
                   is_squares(tokens)) {
            if (found == 0) model = here;
            same_blanks = same_blanks && (found == 0 || tokens.blanks == blanks);
            blanks = tokens.blanks;
            found |= tokens.made_of;
            left.add(tokens.items[0]);
            right.add(tokens.last());
        }
    }
    drawn.left_labels = left.was_meant();
    drawn.right_labels = right.was_meant();
    if (drawn.right_labels) board.wrong_label = right.first_break;
    if (drawn.left_labels && !left.holds()) board.wrong_label = left.first_break;

    // Blanks in the same columns of every row, beside other open squares, are a double frame.
    if (drawn.left_labels || drawn.right_labels) found &= ~kind::zero;
    drawn.blank_cells = !same_blanks || blanks == 0 || !has(found, kind::open & ~kind::blank);

    const line first = model.next();
    drawn.token_rows = drawn.token_rows && first.count == 1;
    board.alike_strokes = (found | first.made_of) & (drawn.blank_cells ? kind::open : ~kind::blank);
    board.barred = first.bars != 0;
    // One missing space does not pack a row.
    const line cells = board_cells(first, drawn);
    board.packed =
        cells.packed && (first.count < 3 || drawn.right_labels || cells.total > first.count + 2);
}

/// Counts the rows and their width. Returns how many other strokes have that width.
constexpr std::size_t measure(outline& board) {
    width_vote rows;
    width_vote strokes;
    board.rows = 0;
    for (splitter rest = board.top; !rest.done();) {
        const line tokens = rest.next();
        if (is_frame(tokens) || labelled_columns(tokens) != 0) continue;
        const bool row = board.is_row(tokens);
        const line cells = board_cells(tokens, board.drawn);
        if (row) ++board.rows;
        if (tokens.empty.inner != 0) board.has_empty_cells = true;
        if (!only(cells.made_of, kind::square)) continue;
        (row ? rows : strokes).add(cells.total);
        if (row) board.in_use |= cells.made_of;
    }
    board.width = rows.winner();
    return strokes.votes[board.width];
}

/// Whether the first stroke is a title's underline, or the empty head of a Markdown table.
constexpr bool is_heading(const line& stroke, splitter rest, const outline& board) {
    if (stroke.made_of == kind::blank) {  // a rule comes under it, and none under the next row
        kinds below[3]{};
        for (kinds& each : below) each = rest.next().made_of;
        return has(below[0], kind::dash) && !has(below[2], kind::dash);
    }
    const bool table_rule = stroke.bars != 0 && stroke.made_of == kind::dash;
    const bool as_title = stroke.count == 1 && stroke.span() == board.title_span;
    return board.title_span != 0 &&
           (table_rule || as_title || board_cells(stroke, board.drawn).total != board.width);
}

/// Applies the two rules to the strokes, given how many have the rows' width but not their look.
constexpr void sort_strokes(outline& board, std::size_t wide) {
    splitter rest = board.top;
    const line first = rest.next();
    const bool stroke = is_stroke(first) && !first.bracketed;
    if (stroke && board.rows > board.width && board.is_row(first) &&
        is_heading(first, rest, board)) {
        board.top = rest;
        --board.rows;
    }
    const bool lacks_rows = board.rows < board.width;
    const bool lone = wide == 1 && !board.barred;
    if ((!lacks_rows && !lone) || has(board.in_use, kind::blank)) return;
    board.wide_strokes = kind::open;

    // What underlines a title or rules a table is no row, unless nothing else draws open squares.
    if (lacks_rows && !has(board.in_use, kind::open)) return;
    if (stroke && board.title_span != 0 && first.count == 1) board.wide_strokes &= ~first.made_of;
    if (board.barred) board.wide_strokes &= ~kind::dash;
}

constexpr outline find_outline(const splitter& text) {
    outline board{.top = text};
    find_top(board);
    splitter rest = board.top;  // "0001" is a title, if a whole board with bars stands below it
    const line first = rest.next();
    if (first.bars == 0 && !is_stroke(first) && line_below(rest).bars > 1) {
        const outline below = find_outline(rest);
        if (below.rows == below.width && below.width == board_cells(first).total) return below;
    }
    find_drawing(board);
    const std::size_t wide = measure(board);
    sort_strokes(board, wide);
    if (wide != 0 && board.wide_strokes != 0) measure(board);
    return board;
}

}  // namespace nqueens::detail::parse
