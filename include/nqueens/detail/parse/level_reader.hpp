// Step 3 for a region level: check that N rows of N cells are left, with N names.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <nqueens/detail/parse/causes.hpp>
#include <nqueens/detail/parse/cells.hpp>
#include <nqueens/detail/parse/level_outline.hpp>
#include <nqueens/detail/parse/line_kinds.hpp>
#include <nqueens/detail/parse/splitter.hpp>
#include <nqueens/placement.hpp>

namespace nqueens::detail::parse {

class level_reading {
public:
    std::size_t size = 0;
    std::uint8_t region_of[max_size][max_size]{};
    cause_at error;

    constexpr explicit level_reading(std::size_t width) : size(width) {}

    constexpr void add_row(const line& cells) {
        if (error) return;
        if (rows_ == 0) first_row_ = cells.at();
        last_row_ = cells.at();
        if (cells.total > max_size) {
            error = {cause::too_wide, cells.items[max_size].at};
        } else if (cells.total != size || rows_ == size) {
            error = {cells.total != size ? cause::level_ragged : cause::level_not_square,
                     cells.at()};
        }
        if (error) return;

        for (std::size_t column = 0; column < size; ++column) {
            const std::size_t region = names_.add(cells.items[column]);
            if (region == size && !extra_) {
                extra_ = {cause::too_many_regions, cells.items[column].at};
            }
            region_of[rows_][column] = static_cast<std::uint8_t>(region);
        }
        ++rows_;
    }

    /// The count of regions means nothing until the shape is right.
    constexpr void finish() {
        if (!error && rows_ == 0) error = {cause::no_level, 0};
        if (!error && rows_ < size) error = {cause::level_not_square, last_row_};
        if (!error) error = extra_;
        if (!error && names_.count < size) error = {cause::too_few_regions, first_row_};
    }

    [[nodiscard]] constexpr std::size_t rows() const { return rows_; }
    [[nodiscard]] constexpr std::size_t first_row() const { return first_row_; }

private:
    region_names names_;
    std::size_t rows_ = 0;
    std::size_t first_row_ = 0;
    std::size_t last_row_ = 0;
    cause_at extra_;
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

constexpr level_reading read_level(std::string_view text) {
    level_outline level = find_square(splitter(text));
    find_names(level);
    const cause_at second_level = set_titles_aside(splitter(text), level);
    level_reading read(level.width);
    read.error = second_level;
    for (splitter rest = level.top; !read.error;) {
        const line cells = next_cells(rest);
        if (cells.count == 0) break;
        if (read.rows() == level.width && !level.is_alike(cells)) {
            read.error = {cause::text_below_level, cells.at()};
        } else if (first_nameless(cells) != no_index) {
            read.error = {cause::unknown_region, first_nameless(cells)};
        } else if (cells.total < level.width && cells.empty.all != 0) {
            read.error = {cause::empty_region, cells.empty.first};
        }
        read.add_row(cells);
    }
    if (!read.error) read.error = level.wrong_size;
    read.finish();
    return read;
}

}  // namespace nqueens::detail::parse
