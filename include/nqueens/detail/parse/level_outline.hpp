// Step 2 for a region level. Any token can be a row of one, so it is found by its shape: the
// last N lines, where N lines have N cells. A line above them is a title unless it has their names.
#pragma once

#include <cstddef>
#include <string_view>

#include <nqueens/detail/parse/causes.hpp>
#include <nqueens/detail/parse/cells.hpp>
#include <nqueens/detail/parse/line_kinds.hpp>
#include <nqueens/detail/parse/splitter.hpp>
#include <nqueens/placement.hpp>

namespace nqueens::detail::parse {

/// The regions' names, in the order that they were met.
struct region_names {
    excerpt names[max_size + 1];
    std::size_t count = 0;

    /// `count` for a new name. One character is known by its code, whatever invisible ones follow.
    [[nodiscard]] constexpr std::size_t find(const excerpt& name) const {
        std::size_t index = 0;
        while (index < count &&
               (names[index].digest != name.digest ||
                (names[index].length + name.length > 2 && names[index].text() != name.text()))) {
            ++index;
        }
        return index;
    }

    constexpr std::size_t add(const excerpt& name) {
        const std::size_t index = find(name);
        if (index == count && count <= max_size) names[count++] = name;
        return index;
    }
};

struct level_outline {
    splitter top;  // at the first row
    std::size_t width = 0;
    bool on_one_line = false;
    region_names names{};  // these three describe the rows
    kinds in_use = 0;
    bool packed = false;
    cause_at wrong_size{};  // NOLINT(readability-redundant-member-init): designators leave it out

    constexpr void unfold(const splitter& first_row, std::size_t side) {
        top = first_row;
        width = side;
        on_one_line = true;
    }

    [[nodiscard]] constexpr bool is_alike(const line& cells) const {
        return cells.packed == packed && only(cells.made_of, in_use);
    }
};

constexpr line next_cells(splitter& rest) { return plain_cells(next_drawn(rest)); }

/// Is the level all on this line: rows with something between them, or N x N cells in a run?
constexpr void try_one_line(level_outline& level, const splitter& start,
                            std::size_t rows_otherwise) {
    for (const char row_break : std::string_view("/;|\t, ")) {
        splitter rows = start;
        rows.row_break = row_break;
        width_vote vote;
        for (splitter rest = rows; !rest.done() && vote.rows <= 2 * max_size;) {
            if (const std::size_t cells = next_cells(rest).total) vote.add(cells);
        }
        const std::size_t width = vote.winner();
        if (vote.rows > rows_otherwise && width > 1 && vote.rows < 2 * width) {
            level.unfold(rows, width);
            return;
        }
    }
    splitter rows = start;
    const std::size_t cells = next_cells(rows).total;
    for (std::size_t side = 4; side <= max_size; ++side) {  // a shorter run is more likely one row
        if (side * side != cells) continue;
        level.unfold(start, side);
        level.top.row_length = side;
    }
}

/// Which lines of one width are most nearly a square? The level is the last `width` of them.
constexpr level_outline find_square(const splitter& text) {
    level_outline level{.top = text};
    splitter last_line = text;
    width_vote lines;
    std::size_t bottom = 0;  // how many lines there are, down to the last of the best width
    std::size_t best = 0;
    for (splitter rest = text; !rest.done();) {
        const splitter here = rest;
        const line tokens = rest.next();
        if (is_frame(tokens) || is_stroke(tokens)) continue;
        last_line = here;
        const std::size_t cells = tokens.count == 1 ? tokens.length : tokens.total;
        const std::size_t width = cells <= max_size ? cells : max_size + 1;
        lines.add(width);
        const std::size_t side = lines.votes[width] < width ? lines.votes[width] : width;
        if (side < best) continue;
        best = side;
        level.width = width;
        bottom = lines.rows;
    }
    for (; bottom > level.width; --bottom) next_cells(level.top);
    if (best < 3) try_one_line(level, last_line, best);
    return level;
}

/// How are the rows drawn, and with which names?
constexpr void find_names(level_outline& level) {
    for (splitter rows = level.top; !rows.done();) {
        const line cells = next_cells(rows);
        if (cells.total != level.width) continue;
        level.in_use |= cells.made_of;
        level.packed = cells.packed;
        for (std::size_t index = 0; index < cells.count; ++index) {
            level.names.add(cells.items[index]);
        }
    }
}

/// Whether a line above the square begins with a row: mostly the level's names, or as repetitive.
constexpr bool is_like_rows(const line& tokens, const level_outline& level) {
    if (level.width == 1) return only(tokens.made_of, level.in_use);
    line cells;
    if (level.packed) cells.add_characters(tokens.items[0]);
    while (!level.packed && cells.count < tokens.count && cells.count < level.width) {
        cells.add(tokens.items[cells.count]);
    }
    std::size_t known = 0;
    for (std::size_t index = 0; index < cells.count; ++index) {
        if (level.names.find(cells.items[index]) < level.names.count) ++known;
    }
    const bool fits = cells.total == level.width;
    const bool alone = cells.length == tokens.length;
    if (cells.total + 2 <= level.width || (!alone && (!fits || level.width < 3))) return false;
    if (!only(cells.made_of, level.in_use)) return cells.count > 2 && known + 1 == cells.count;
    return known * 4 >= cells.count * 3 || (fits && cells.distinct() * 2 <= cells.count);
}

/// Moves the top to the first line that is no title. Refuses a second level among the titles.
constexpr cause_at set_titles_aside(splitter rest, level_outline& level) {
    block_of_lines block;
    while (!rest.done() && (!level.on_one_line || rest.at() < level.top.at())) {
        const splitter here = rest;
        const line tokens = rest.next();
        if (is_frame(tokens) || is_stroke(tokens)) continue;
        const line cells = plain_cells(tokens);
        const bool in_square = here.at() >= level.top.at();
        const bool fits = in_square && cells.total == level.width;
        const std::size_t size = fits ? 0 : stated_size(tokens);
        if (size != 0 && size <= max_size && (size == level.width || !level.is_alike(cells))) {
            level.wrong_size = {size == level.width ? cause::none : cause::wrong_size, tokens.at()};
            continue;
        }
        if (!fits && labelled_columns(tokens) != 0 && has(rest.peek().made_of, kind::dash)) {
            continue;  // the head of a Markdown table
        }
        const bool row =
            fits || (in_square && level.is_alike(cells)) || is_like_rows(tokens, level);
        if (row && !level.on_one_line) {
            level.top = here;
            break;
        }
        block.add(cells);
        // Above a level on one line, another of the same kind.
        const bool whole = level.on_one_line && tokens.length >= level.width * level.width &&
                           cells.distinct() <= level.width + 1 && tokens.made_of == level.in_use;
        if (row || whole || block.is_grid() || is_grid_on_one_line(tokens)) {
            return {cause::level_not_square, tokens.at()};
        }
    }
    return {};
}

}  // namespace nqueens::detail::parse
