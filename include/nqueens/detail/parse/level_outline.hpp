// Step 2 for a region level. Any token can be a row of one, so it is found by its shape: the
// last N lines, where N lines have N cells. The lines above them are titles.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <nqueens/detail/parse/causes.hpp>
#include <nqueens/detail/parse/line_kinds.hpp>

namespace nqueens::detail::parse {

using region_names = tally<excerpt, max_size + 1>;

struct level_outline {
    splitter top;  // at the first row
    std::size_t width = 0;
    bool on_one_line = false;
    region_names names{};  // these three describe the rows
    kinds in_use = 0;
    bool packed = false;

    [[nodiscard]] constexpr bool knows(const excerpt& cell) const {
        return cell.source[cell.at] == top.row_break || names.find(cell) < names.count;
    }

    [[nodiscard]] constexpr bool is_alike(const line& cells) const {
        return cells.packed == packed && only(cells.made_of, in_use);
    }
};

constexpr line next_cells(splitter& rest) { return plain_cells(next_drawn(rest)); }

/// Is the level all on this line: rows with something between them, or N x N cells in a run?
constexpr void try_one_line(level_outline& level, const splitter& start, std::size_t rows_found) {
    for (const char row_break : std::string_view("/;|\t, ")) {
        splitter rows = start;
        rows.row_break = row_break;
        width_vote vote;
        for (splitter rest = rows; !rest.done() && vote.rows <= 2 * max_size;) {
            if (const std::size_t cells = next_cells(rest).total) vote.add(cells);
        }
        const std::size_t width = vote.winner();
        if (vote.rows > rows_found && width > 1 && vote.rows < 2 * width) {
            level = {.top = rows, .width = width, .on_one_line = true};
            return;
        }
    }
    splitter rows = start;
    const std::size_t cells = next_cells(rows).total;
    for (std::size_t side = 4; side <= max_size; ++side) {  // a shorter run is more likely one row
        if (side * side != cells) continue;
        level = {.top = start, .width = side, .on_one_line = true};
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

/// Star Battle's "8 8 2" is a size and a number of stars. So is "2" where the size 8 is `above`.
/// Returns the size if the line has both, and otherwise 0.
constexpr std::size_t size_before_stars(line tokens, std::size_t above) {
    const excerpt stars = tokens.items[--tokens.count];
    const bool one_number = tokens.count == 1 && only(tokens.items[0].made_of, kind::number);
    const std::size_t size = tokens.count == 0 ? above : stated_size(tokens);
    const bool fewer = static_cast<std::size_t>(label_in(stars)) < size;
    return only(stars.made_of, kind::number) && fewer && !one_number ? size : 0;
}

/// N rows of N characters may be a level on one line, as "xxy xyy zzz" and "xxy/xyy/zzz" are.
constexpr bool is_folded(const line& tokens, std::size_t width) {
    const excerpt& last = tokens.last();
    if (width > 2 && tokens.length == width * width && last.length == width) return true;
    std::size_t rows = 1;
    for (std::size_t at = tokens.at(); at < last.end; ++at) rows += last.source[at] == '/' ? 1 : 0;
    return rows > 2 && tokens.length == rows * rows + rows - 1;
}

enum class likeness : std::uint8_t { title, doubtful, row, above_gap };  // it fills an empty column

/// A line of nearly the level's width is a row if it has only the level's names, as "AAB" above
/// "ABBC" has, or if most of its regions go on in the line below. It is doubtful if it is like the
/// rows, or like a part of some other level. So is "4 2".
constexpr likeness likeness_of(const line& tokens, splitter rest, const level_outline& level) {
    if (labelled_columns(tokens) != 0) {  // only the head of a Markdown table is in no doubt
        const kinds rule = rest.next().made_of & ~kind::colon;
        return rule == kind::dash ? likeness::title : likeness::doubtful;
    }
    line cells = level.packed ? line() : tokens;
    for (std::size_t at = 0; level.packed && at < tokens.count; ++at) {
        cells.add_characters(tokens.items[at]);
    }
    const line plain = plain_cells(tokens);
    const line below = next_cells(rest);
    std::size_t known = 0;
    std::size_t down = 0;  // the cells that match the one below, and the one to their left
    std::size_t along = 0;
    while (known < cells.count && level.knows(cells.items[known])) ++known;
    for (std::size_t at = 0; at < plain.count && at < below.count; ++at) {
        if (plain.items[at] == below.items[at]) ++down;
        if (at != 0 && plain.items[at] == plain.items[at - 1]) ++along;
    }

    const std::size_t width = plain.total;
    const bool like = is_like_rows(cells, level) || is_like_rows(plain, level);
    const bool lined_up = tokens.total + tokens.empty.count == below.total + below.empty.count;
    const bool fills_gap = lined_up && tokens.fields > below.total && below.empty.has_gap();
    if (like && fills_gap) return likeness::above_gap;

    const bool nearly = width == cells.total && width + 1 >= level.width && !level.on_one_line;
    const bool whole = width == below.total && cells.total >= level.width * level.width;
    const bool joined = like && 2 * down > width && !has(cells.made_of, kind::punctuation);
    if (known == cells.count ? nearly || whole : nearly && joined) return likeness::row;

    const bool one_shape = tokens.count > 1 && tokens.span() == below.span() && !level.on_one_line;
    const bool stacked = width + 1 - below.total <= 2 && (one_shape || 2 * (down + along) > width);
    const bool sized = only(tokens.made_of, kind::number) &&
                       static_cast<std::size_t>(label_in(tokens.items[0])) == level.width;
    if (like || stacked || sized || is_folded(tokens, width)) return likeness::doubtful;
    return likeness::title;
}

/// Moves the top to the first row, and checks the size line on the way.
constexpr cause_at set_titles_aside(splitter rest, level_outline& level, cause_at& note) {
    cause_at error;
    std::size_t size = 0;  // on the line above
    while (!rest.done() && (!level.on_one_line || rest.at() < level.top.at())) {
        const splitter here = rest;
        const line tokens = rest.next();
        if (is_frame(tokens) || is_stroke(tokens)) continue;
        const line cells = plain_cells(tokens);
        const bool in_square = here.at() >= level.top.at();
        const bool fits = in_square && cells.total == level.width;

        const std::size_t stated = stated_size(tokens);
        const std::size_t starred = stated == level.width ? 0 : size_before_stars(tokens, size);
        const bool like_rows = level.is_alike(cells) && (in_square || starred == 0);
        size = starred != 0 ? starred : stated;
        if (fits || size > max_size || (size != level.width && like_rows)) size = 0;
        if (size != 0) {
            const cause why = size == level.width ? cause::none : cause::wrong_size;
            if (starred == 0 || tokens.count > 1) error = {why, tokens.at()};
            const bool one_star = starred == 0 || tokens.last().text() == "1";
            if (!error && !one_star) error = {cause::stars, tokens.last().at};
            continue;
        }
        const likeness look = fits ? likeness::row : likeness_of(tokens, rest, level);
        if (look == likeness::above_gap) return {cause::empty_region, next_cells(rest).empty.first};
        if (look == likeness::row || (in_square && (like_rows || look == likeness::doubtful))) {
            if (level.on_one_line) return {cause::level_not_square, tokens.at()};
            level.top = here;
            break;
        }
        if (look == likeness::doubtful && !note) note = {cause::title, tokens.at()};
    }
    return error;
}

}  // namespace nqueens::detail::parse
