// What may stand around a board or a level: frames, size lines and labels.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <nqueens/detail/parse/splitter.hpp>
#include <nqueens/detail/support/tally.hpp>
#include <nqueens/placement.hpp>

namespace nqueens::detail::parse {

/// No tokens, a Markdown fence, or a line such as "+--+", "|:-:|" or "====".
constexpr bool is_frame(const line& tokens) {
    if (tokens.count == 0) return true;
    const kinds found = tokens.made_of;
    if (only(found, kind::frame | kind::colon | kind::dash | kind::underscore | kind::blank)) {
        return has(found, kind::frame) || (has(found, kind::colon) && has(found, kind::dash));
    }
    if (!has(found, kind::frame | kind::punctuation) || has(found, kind::queen)) return false;
    return tokens.items[0].text().starts_with("```") || tokens.items[0].text().starts_with("~~~");
}

/// Only dashes, underscores or blank cells: part of a frame, or a row of open squares.
constexpr bool is_stroke(const line& tokens) {
    const kinds found = tokens.made_of;
    return found == kind::dash || found == kind::underscore || found == kind::blank;
}

/// Takes the next line that is neither a frame nor a stroke. At the end, it has no tokens.
constexpr line next_drawn(splitter& rest) {
    while (!rest.done()) {
        const line tokens = rest.next();
        if (!is_frame(tokens) && !is_stroke(tokens)) return tokens;
    }
    return {};
}

/// The n of a line such as "8", "8 8" or "8x8", or 0 for any other line.
constexpr std::size_t stated_size(const line& tokens) {
    if (tokens.count > 3 || tokens.length > 24 || tokens.bracketed) return 0;
    constexpr kinds gap = kind::cross | (kind::between & ~kind::opening & ~kind::closing);
    std::size_t numbers[2]{};
    std::size_t count = 0;
    bool in_number = false;
    for (std::size_t at = tokens.at(); at < tokens.at() + tokens.span();) {
        const character next = decode(tokens.last().source, at, tokens.last().end);
        const bool digit = has(next.is, kind::number);
        const bool times = count == 1 && (has(next.is, gap) || next.code == U'\u00D7');
        if (digit ? !in_number && (next.is == kind::zero || ++count > 2) : !times) return 0;
        std::size_t& sum = numbers[count - 1];
        if (digit && sum < 1000) sum = sum * 10 + static_cast<std::uint8_t>(next.code - '0');
        in_number = digit;
        at += next.bytes;
    }
    return count == 1 || numbers[0] == numbers[1] ? numbers[0] : 0;
}

inline constexpr int no_label = -9;

/// Numbers, capitals and small letters each count up in a range of their own. "8:" and "**8**"
/// are 8, and "aa" follows "z".
constexpr int label_in(const excerpt& token) {
    std::string_view text = token.length <= 6 ? token.text() : "";
    while (text.starts_with('*')) text.remove_prefix(1);
    if (text.ends_with(':') || text.ends_with('.')) text.remove_suffix(1);
    while (text.ends_with('*')) text.remove_suffix(1);
    if (text.empty() || text.size() > 2) return no_label;

    const bool two = text.size() == 2;
    const char front = text.front();
    const char back = text.back();
    if (front >= '0' && front <= '9' && back >= '0' && back <= '9') {
        return (two ? 10 * (front - '0') : 0) + back - '0';
    }
    const char a = back >= 'a' ? 'a' : 'A';
    const bool letters = back >= a && back < a + 26 && (!two || front == a);
    return letters ? 10 * a + (two ? 26 : 0) + back - a : no_label;
}

constexpr bool is_label(const excerpt& token) { return label_in(token) != no_label; }

/// Follows the tokens along one side of a board, to see if they count up or down.
struct label_run {
    std::size_t count = 0;
    std::size_t in_step = 0;
    std::size_t no_squares = 0;  // labels that cannot be squares, as "0" and "1" can
    std::size_t first_break = no_index;
    int due = no_label;
    int last = no_label;
    int step = 1;

    constexpr void add(const excerpt& token) {
        const int label = label_in(token);
        if (count == 1 && label < due) step = -1;
        due = count++ == 0 ? label : due + step;
        if (label != no_label && (label == due || label == last + step)) ++in_step;
        last = label;
        if (in_step != count && first_break == no_index) first_break = token.at;
        if (label != no_label && !only(token.made_of, kind::square)) ++no_squares;
    }

    [[nodiscard]] constexpr bool holds() const {
        return count > 1 && first_break == no_index && no_squares != 0;
    }
    [[nodiscard]] constexpr bool was_meant() const {
        return holds() || (count > 2 && no_squares * 2 >= count && in_step * 2 >= count);
    }
};

/// How many columns a line such as "a b c d" or "0123" labels, or 0 for any other line.
constexpr std::size_t labelled_columns(const line& tokens) {
    if (only(tokens.made_of, kind::square)) return 0;
    const line cells = plain_cells(tokens);
    label_run labels;
    for (std::size_t index = 0; index < cells.count && labels.first_break == no_index; ++index) {
        const excerpt& cell = cells.items[index];
        const bool corner = cell.made_of == kind::blank && (index == 0 || index + 1 == cells.count);
        if (!corner) labels.add(cell);
    }
    return labels.holds() ? labels.count : 0;
}

/// A line that is drawn like the rows is never skipped in silence. It holds a row's worth of their
/// cells in a run, as "Q... <- given" does. Or it has their width or one more, and is no word: half
/// of its cells are theirs, as in ".K.R", or only one kind is not, as in "oQoo".
template <class Outline>
constexpr bool is_like_rows(const line& cells, const Outline& rows) {
    tally<excerpt, 2> strange;
    std::size_t known = 0;
    for (std::size_t at = 0, run = 0; at < cells.count && cells.total >= rows.width; ++at) {
        run = rows.knows(cells.items[at]) ? run + 1 : 0;
        if (run == rows.width) return true;
        if (run == 0 && strange.count < 2) strange.add(cells.items[at]);
        if (run != 0) ++known;
    }
    const bool no_word = 2 * known >= cells.total || strange.count == 1;
    return no_word && cells.total > 1 && cells.total - rows.width <= 1;
}

/// Finds the width that the rows were meant to have, so that the odd row gets the blame.
struct width_vote {
    std::size_t rows = 0;
    std::size_t leader = 0;
    std::size_t votes[max_size + 2]{};

    /// A whole board at the top keeps its lead.
    constexpr void add(std::size_t cells) {
        const std::size_t width = cells <= max_size ? cells : max_size + 1;
        const bool whole = leader > 1 && votes[leader] >= leader;
        if (++votes[width] > votes[leader] && !whole) leader = width;
        ++rows;
    }

    /// The commonest, and in a tie the one that makes a square.
    [[nodiscard]] constexpr std::size_t winner() const {
        return rows <= max_size && votes[rows] == votes[leader] ? rows : leader;
    }
};

}  // namespace nqueens::detail::parse
