// Regions know the region of each square. The search also wants the squares of each region.
#pragma once

#include <cstddef>
#include <cstdint>

#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail {

/// The squares of one region, and the rows that it spans.
struct region_map {
    column_mask squares[max_size]{};
    std::uint8_t top = max_size;
    std::uint8_t bottom = 0;
};

/// A set of regions is a column_mask too, with one bit for each.
struct region_maps {
    std::uint8_t region_of[max_size][max_size]{};
    region_map maps[max_size]{};
    column_mask ending[max_size + 1]{};  // the regions whose last row this is

    constexpr region_maps() = default;
    constexpr region_maps(std::size_t size, const decltype(region_of)& drawn) {
        for (std::uint8_t row = 0; row != size; ++row) {
            for (std::size_t column = 0; column < size; ++column) {
                region_map& map = maps[region_of[row][column] = drawn[row][column]];
                map.squares[row] |= column_mask{1} << column;
                if (map.top > row) map.top = row;
                map.bottom = row;
            }
        }
        for (std::size_t at = 0; at < size; ++at) ending[maps[at].bottom] |= column_bit(at);
    }

    /// Those of a row's `squares` that are worth a try once the regions `taken` have their piece. A
    /// free region that ends in this row must get its piece here, and two cannot.
    [[nodiscard]] constexpr column_mask narrow(std::size_t row, column_mask squares,
                                               column_mask taken) const {
        if (const column_mask due = ending[row] & ~taken) {
            return (due & (due - 1)) == 0 ? squares & maps[leftmost(due)].squares[row] : 0;
        }
        for (column_mask left = squares; left != 0;) {
            const std::uint8_t region = region_of[row][leftmost(left)];
            left &= ~maps[region].squares[row];
            if ((taken >> region & 1U) != 0) squares &= ~maps[region].squares[row];
        }
        return squares;
    }
};

}  // namespace nqueens::detail
