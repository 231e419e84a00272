// Step 2 for a region level. Any word can be a row of one, so its titles are told apart by shape.
#pragma once

#include <cstddef>
#include <string_view>

#include <nqueens/detail/parse/causes.hpp>
#include <nqueens/detail/parse/cells.hpp>
#include <nqueens/detail/parse/labels.hpp>
#include <nqueens/detail/parse/line_kinds.hpp>
#include <nqueens/detail/parse/splitter.hpp>
#include <nqueens/placement.hpp>

namespace nqueens::detail::parse {

/// The regions' names, in the order that they were met.
class region_names {
public:
    /// count() for a new name.
    [[nodiscard]] constexpr std::size_t find(const token& name) const {
        std::size_t index = 0;
        while (index < count_ && (names_[index].digest != name.digest || names_[index] != name)) {
            ++index;
        }
        return index;
    }

    constexpr std::size_t add(const token& name) {
        const std::size_t index = find(name);
        if (index == count_ && count_ <= max_size) names_[count_++] = name;
        return index;
    }

    [[nodiscard]] constexpr std::size_t count() const { return count_; }

private:
    token names_[max_size + 1];
    std::size_t count_ = 0;
};

struct level_outline {
    splitter top;  // at the first row
    std::size_t width = 0;
    std::size_t rows = 0;
    splitter one_line;  // at the line that is likeliest to be a whole level
    bool on_one_line = false;

    region_names names{};  // these three describe the rows
    kinds in_use = 0;
    bool packed = false;

    finding wrong_size{};
    finding second_level{};

    constexpr void unfold(const splitter& first_row, std::size_t side) {
        top = first_row;
        width = side;
        on_one_line = true;
    }
};

/// Which lines of one width are most nearly a square? The level is the last `width` of them.
constexpr level_outline find_square(const splitter& text) {
    level_outline level{.top = text, .one_line = text};
    std::size_t lines_of[max_size + 2]{};
    std::size_t lines = 0;
    std::size_t bottom = 0;  // how many lines there are, down to the last of the best width
    std::size_t best = 0;
    bool whole_above = false;
    for (splitter rest = text; !rest.done();) {
        const splitter here = rest;
        const line words = rest.next();
        if (is_frame(words) || is_stroke(words)) continue;
        ++lines;
        const bool whole = is_square_of_words(words);
        if (whole || !whole_above) level.one_line = here;
        whole_above = whole_above || whole;

        const std::size_t cells = words.count == 1 ? words.length : words.total;
        const std::size_t width = cells <= max_size ? cells : max_size + 1;
        const std::size_t side = ++lines_of[width] < width ? lines_of[width] : width;
        if (side >= best) {
            best = side;
            level.width = width;
            bottom = lines;
        }
    }
    level.rows = lines_of[level.width];
    for (; bottom > level.width; --bottom) next_drawn(level.top);
    return level;
}

/// Is the level all on one line: rows with something between them, or N x N cells in a run?
constexpr void unfold_one_line(level_outline& level) {
    splitter after = level.one_line;
    const std::size_t cells = plain_cells(after.next()).total;
    const std::size_t line_end = after.at();
    for (const char row_break : std::string_view("/;|\t, ")) {
        splitter rows = level.one_line;
        rows.row_break = row_break;
        width_vote vote;
        for (splitter rest = rows; rest.at() < line_end && vote.rows() <= 2 * max_size;) {
            const line row = plain_cells(rest.next());
            if (row.count != 0) vote.add(row.total);
        }
        const std::size_t width = vote.winner();
        if (vote.rows() > 1 && vote.rows() > level.rows && width > 1 && vote.rows() < 2 * width) {
            level.unfold(rows, width);
            return;
        }
    }

    // A shorter run is more likely one row.
    for (std::size_t side = 4; side <= max_size; ++side) {
        splitter rows = level.one_line;
        rows.row_length = side;
        if (side * side == cells) level.unfold(rows, side);
    }
}

constexpr void find_names(level_outline& level) {
    for (splitter rest = level.top; !rest.done();) {
        const line cells = plain_cells(next_drawn(rest));
        if (cells.total != level.width) continue;
        level.in_use |= cells.made_of;
        level.packed = cells.packed;
        for (std::size_t index = 0; index < cells.count; ++index) {
            level.names.add(cells.tokens[index]);
        }
    }
}

/// Whether the level has at least `known` of these cells' names, or they repeat as a row's do.
constexpr bool has_its_names(const line& cells, std::size_t known, const level_outline& level) {
    std::size_t found = 0;
    for (std::size_t index = 0; index < cells.count; ++index) {
        found += level.names.find(cells.tokens[index]) < level.names.count() ? 1U : 0U;
    }
    const bool repeat = cells.total == level.width && cells.distinct() * 2 <= cells.count;
    return found >= known || (repeat && only(cells.made_of, level.in_use));
}

/// Whether a line above the square is a row too, perhaps with a remark after it.
constexpr bool is_like_rows(const line& words, const level_outline& level) {
    const line cells = plain_cells(words);
    const bool same_kinds = only(cells.made_of, level.in_use);
    if (level.width == 1) return same_kinds && has_its_names(cells, 1, level);
    const std::size_t most = cells.count - (same_kinds ? cells.count / 4 : 1);
    const bool alike = cells.packed == level.packed && cells.total + 2 > level.width;
    if (alike && has_its_names(cells, most, level)) return true;

    line start;
    if (level.packed) start.add_characters(words.tokens[0]);
    while (!level.packed && start.count < level.width && start.count < words.count) {
        start.add(words.tokens[start.count]);
    }
    return level.width > 2 && start.total == level.width &&
           has_its_names(start, level.width, level);
}

/// Moves the top to the first line that is no title.
constexpr void set_titles_aside(splitter rest, level_outline& level) {
    const line one_line = level.one_line.peek();
    block_of_lines block;
    while (!rest.done() && (!level.on_one_line || rest.at() < level.top.at())) {
        const splitter here = rest;
        const line words = rest.next();
        if (is_frame(words) || is_stroke(words)) continue;

        const line cells = plain_cells(words);
        const bool in_square = here.at() >= level.top.at();
        const bool alike = cells.packed == level.packed && only(cells.made_of, level.in_use);
        const bool fits = in_square && cells.total == level.width;
        const std::size_t size = stated_size(words);
        if (!fits && size != 0 && size <= max_size && (size == level.width || !alike)) {
            level.wrong_size = {size == level.width ? cause::none : cause::wrong_size, words.at()};
            continue;
        }
        const bool table_head =
            labelled_columns(words) != 0 && has(rest.peek().made_of, kind::dash);
        const bool row =
            fits || (!table_head && ((in_square && alike) || is_like_rows(words, level)));
        if (row && !level.on_one_line) {
            level.top = here;
            return;
        }
        block.add(cells);
        const bool twin = level.on_one_line && words.length == one_line.length &&
                          only(words.made_of, level.in_use);
        if (row || twin || block.is_grid() || is_square_of_words(words)) {
            splitter rows = level.top;
            level.second_level = {cause::level_not_square, next_drawn(rows).at()};
        }
    }
}

constexpr level_outline find_level(const splitter& text) {
    level_outline level = find_square(text);
    if (level.rows < 3) unfold_one_line(level);
    find_names(level);
    set_titles_aside(text, level);
    return level;
}

}  // namespace nqueens::detail::parse
