// Step 2: set aside titles, frames and labels. An outline says which lines and words are left.
#pragma once

#include <cstddef>

#include <nqueens/detail/parse/cells.hpp>
#include <nqueens/detail/parse/characters.hpp>
#include <nqueens/detail/parse/labels.hpp>
#include <nqueens/detail/parse/line_kinds.hpp>
#include <nqueens/detail/parse/splitter.hpp>

namespace nqueens::detail::parse {

struct outline {
    splitter top;                // at the first line that may be a row; titles are above it
    std::size_t title_span = 0;  // of a title directly above that line
    std::size_t stated_size = 0;
    std::size_t stated_at = 0;

    drawing drawn{};
    std::size_t wrong_label = no_index;
    bool barred = false;  // these two describe the rows
    bool packed = false;

    // A stroke is a row if it is of one of these kinds,
    kinds strokes_anyhow = 0;
    kinds strokes_if_alike = 0;  // and is drawn like the rows,
    kinds strokes_if_wide = 0;   // or as wide as they are.

    std::size_t width = 0;
    std::size_t rows = 0;
    bool has_empty_cells = false;
    kinds in_use = 0;  // the squares that the rows are drawn with

    /// Whether a line below the titles, and not of column labels, is meant as a row.
    [[nodiscard]] constexpr bool is_row(const line& words) const {
        if (is_frame(words)) return false;
        if (!is_stroke(words) || has(words.made_of, strokes_anyhow)) return true;
        if ((words.bars != 0) != barred || drawn.left_labels || drawn.right_labels) return false;
        const line cells = board_cells(words, drawn);
        if (has(words.made_of, strokes_if_alike) && cells.packed == packed) return true;
        return has(words.made_of, strokes_if_wide) && cells.total == width;
    }
};

/// The next line with more than a frame in it. Strokes count only if nothing else is left.
constexpr line line_below(splitter rest) {
    splitter ahead = rest;
    line below = next_drawn(ahead);
    while (is_frame(below) && !rest.done()) below = rest.next();
    return is_frame(below) ? line() : below;
}

/// Takes the line as the board's size, unless it is more likely a row, as "10" is above "00".
constexpr bool take_size(outline& board, const line& words, const line& below) {
    const bool unlike = below.count != 0 && (below.length != words.length || words.length == 1);
    const std::size_t size = stated_size(words);
    if (size == 0 || (is_squares(words) && (!unlike || board.stated_size != 0))) return false;
    board.stated_size = size;
    board.stated_at = words.at();
    return true;
}

/// Squares, perhaps with labels. But "(1)" is a title, and "*******" under "Level 1" underlines it.
constexpr bool is_first_row(const line& words, const line& below, std::size_t title_span) {
    if (!is_squares(words)) return is_labelled_row(words, below);
    const bool number = words.bracketed && !below.bracketed && words.length < 4;
    const bool underline =
        only(words.made_of, kind::hash | kind::cross) && words.span() == title_span;
    return below.count == 0 || below.length == words.length || !(number || underline);
}

/// Where do the titles end? At the first row, or at the strokes directly above it.
constexpr outline find_top(splitter rest) {
    outline board{.top = rest};
    bool found = false;
    bool in_strokes = false;
    for (std::size_t title_span = 0; !rest.done();) {
        const splitter here = rest;
        const line words = rest.next();
        if (is_frame(words)) {
            title_span = 0;
            continue;
        }
        const line below = in_strokes && is_stroke(words) ? line() : line_below(rest);
        const bool row = is_stroke(words) || (!take_size(board, words, below) &&
                                              is_first_row(words, below, title_span));
        const bool bottom_edge = found && is_stroke(words) && below.count == 0;
        if (row && !in_strokes && !bottom_edge) {
            board.top = here;
            board.title_span = title_span;
            found = true;
        }
        if (row && !is_stroke(words)) break;
        in_strokes = row;
        title_span = row ? 0 : words.span();
    }
    if (!found) board.top = rest;
    return board;
}

}  // namespace nqueens::detail::parse
