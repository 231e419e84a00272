// Step 3 for a region level: check that N rows of N cells are left, with N names.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <nqueens/detail/parse/level_outline.hpp>

namespace nqueens::detail::parse {

struct level_reading {
    std::size_t size = 0;
    std::uint8_t region_of[max_size][max_size]{};
    cause_at error;
    cause_at note;

    /// Labels can take the place of a lost row or column. Does the row or the column at this edge
    /// count as they do? A corner with a name of its own, as in "id,A,B", is left out.
    [[nodiscard]] constexpr bool like_labels(std::size_t edge, const region_names& met) const {
        const bool corner = met.uses[region_of[edge][0]] == 1 || met.uses[region_of[0][edge]] == 1;
        label_run row;
        label_run column;
        for (std::size_t at = corner ? 1 : 0; at < size; ++at) {
            row.add(met.names[region_of[edge][at]]);
            column.add(met.names[region_of[at][edge]]);
        }
        return row.holds() || column.holds();
    }
};

/// A name has a letter, a digit, or anything past ASCII, such as a coloured square.
constexpr std::size_t first_nameless(const line& cells) {
    constexpr kinds name =
        kind::number | kind::capital | kind::lower_case | kind::queen | kind::cross | kind::other;
    for (std::size_t index = 0; index < cells.count; ++index) {
        const excerpt& cell = cells.items[index];
        if (!has(cell.made_of, name) || cell.digest == '*') return cell.at;
    }
    return no_index;
}

/// What is wrong with the row that comes after `above` good ones.
constexpr cause_at error_in_row(const line& cells, std::size_t above, const level_outline& level) {
    const bool one_too_many = above == level.width;
    if (one_too_many && !level.is_alike(cells)) return {cause::text_below_level, cells.at()};
    const std::size_t nameless = first_nameless(cells);
    if (nameless != no_index) return {cause::unknown_region, nameless};
    if (cells.total < level.width && cells.empty.count != 0) {
        return {cause::empty_region, cells.empty.first};
    }
    if (cells.total > max_size) return {cause::too_wide, cells.items[max_size].at};
    if (cells.total != level.width) return {cause::level_ragged, cells.at()};
    return one_too_many ? cause_at{cause::level_not_square, cells.at()} : cause_at{};
}

/// The count of regions means nothing until the shape is right.
constexpr cause_at read_rows(level_reading& read, const level_outline& level) {
    region_names names;
    std::size_t last_row = 0;
    splitter rest = level.top;
    for (line cells = next_cells(rest); cells.count != 0; cells = next_cells(rest), ++read.size) {
        if (const cause_at error = error_in_row(cells, read.size, level)) return error;
        for (std::size_t at = 0; at < cells.count; ++at) {
            read.region_of[read.size][at] = static_cast<std::uint8_t>(names.add(cells.items[at]));
        }
        last_row = cells.at();
    }
    if (read.size == 0) return {cause::no_level, 0};
    if (read.size < level.width) return {cause::level_not_square, last_row};
    if (names.count > read.size) return {cause::too_many_regions, names.rarest().at};
    const bool labels = read.like_labels(0, names) || read.like_labels(read.size - 1, names);
    if (labels && read.note) read.note.why = cause::title_and_labels;
    if (labels && !read.note) read.note = {cause::labels, names.names[0].at};
    return {names.count < read.size ? cause::too_few_regions : cause::none, names.names[0].at};
}

/// "light blue,red" has more tokens than fields, and as many fields as the last row.
constexpr cause_at name_with_space(splitter rest) {
    cause_at first;
    for (std::size_t fields = 0; !rest.done();) {
        const line tokens = next_drawn(rest);
        if (tokens.count != 0 && tokens.fields != fields) first = {};
        fields = tokens.fields;
        const bool spaced = fields > 1 && tokens.total > fields && tokens.blanks == 0;
        if (spaced && !first) first = {cause::name_with_space, tokens.at()};
    }
    return first;
}

constexpr level_reading read_level(std::string_view text) {
    level_outline level = find_square(splitter(text));
    find_names(level);
    level_reading read;
    const cause_at above = set_titles_aside(splitter(text), level, read.note);
    read.error = read_rows(read, level);
    if (above && (!read.error || read.size == level.width)) read.error = above;  // the shape first
    const cause_at spaced = read.error ? name_with_space(splitter(text)) : cause_at{};
    if (spaced) read.error = spaced;
    return read;
}

}  // namespace nqueens::detail::parse
