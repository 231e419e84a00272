// The squares of a layout, with no checks: what layout.hpp and the parser have in common.
#pragma once

#include <cstddef>

#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens {

/// What a square of a layout holds. The values are the characters that draw it.
enum class cell : char { open = '.', queen = 'Q', blocked = '#' };

namespace detail {

struct grid {
    std::size_t size = 0;
    column_mask queens[max_size]{};
    column_mask blocked[max_size]{};

    [[nodiscard]] constexpr cell get(std::size_t row, std::size_t column) const noexcept {
        if ((queens[row] & column_bit(column)) != 0) return cell::queen;
        return (blocked[row] & column_bit(column)) != 0 ? cell::blocked : cell::open;
    }

    constexpr void set(std::size_t row, std::size_t column, cell content) noexcept {
        const column_mask bit = column_bit(column);
        queens[row] = (queens[row] & ~bit) | (content == cell::queen ? bit : 0);
        blocked[row] = (blocked[row] & ~bit) | (content == cell::blocked ? bit : 0);
    }

    friend constexpr bool operator==(const grid&, const grid&) = default;
};

}  // namespace detail
}  // namespace nqueens
