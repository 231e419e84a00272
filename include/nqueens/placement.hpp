// A placement holds one queen a row: placement[row] is that queen's column, counted from the left.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include <nqueens/detail/integer.hpp>
#include <nqueens/detail/require.hpp>

namespace nqueens {

template <std::size_t N>
using placement = std::array<std::uint8_t, N>;

namespace detail {

/// The widest board: a row's columns fit in 32 bits.
inline constexpr std::size_t max_size = 32;

template <class Rules>
class backtracker;

}  // namespace detail

/// A placement whose size is chosen at run time. It owns its columns, and never allocates.
class any_placement {
public:
    using value_type = std::uint8_t;
    using const_iterator = const std::uint8_t*;
    using iterator = const_iterator;

    constexpr any_placement() = default;

    /// Both refuse more than 32 columns, and a column outside 0 to 31.
    template <detail::integer_range Columns, class = detail::error_mode>
    constexpr any_placement(const Columns& columns) {
        for (const auto column : columns) append(column);
    }
    template <detail::integer Column, class = detail::error_mode>
    constexpr any_placement(std::initializer_list<Column> columns) {
        for (const Column column : columns) append(column);
    }

    [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
    [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
    [[nodiscard]] constexpr const std::uint8_t* data() const noexcept { return columns_; }
    [[nodiscard]] constexpr iterator begin() const noexcept { return columns_; }
    [[nodiscard]] constexpr iterator end() const noexcept { return columns_ + size_; }
    constexpr std::uint8_t& operator[](std::size_t row) noexcept { return columns_[row]; }
    constexpr const std::uint8_t& operator[](std::size_t row) const noexcept {
        return columns_[row];
    }

    friend constexpr std::strong_ordering operator<=>(const any_placement& left,
                                                      const any_placement& right) noexcept {
        for (std::size_t row = 0; row < left.size() && row < right.size(); ++row) {
            if (left[row] != right[row]) return left[row] <=> right[row];
        }
        return left.size() <=> right.size();
    }
    friend constexpr bool operator==(const any_placement& left,
                                     const any_placement& right) noexcept {
        return std::is_eq(left <=> right);
    }

private:
    template <class Rules>
    friend class detail::backtracker;

    template <detail::integer Column, class = detail::error_mode>
    constexpr void append(Column column) {
        detail::require<detail::bad_placement>(
            size_ < detail::max_size && detail::to_index(column) < detail::max_size,
            "nqueens: a placement holds up to 32 columns, each from 0 to 31");
        columns_[size_++] = static_cast<std::uint8_t>(column);
    }

    std::uint8_t columns_[detail::max_size]{};
    std::uint8_t size_ = 0;
};

namespace detail {

template <std::size_t N>
constexpr placement<N> to_placement(const any_placement& queens) noexcept {
    placement<N> fixed{};
    const std::uint8_t* next = queens.data();
    for (std::uint8_t& column : fixed) column = *next++;
    return fixed;
}

}  // namespace detail

/// Whether `columns` puts n >= 1 queens on an n x n board with no two on one line. It compares
/// every pair and shares nothing with the search, so it can check the search.
template <detail::integer_range Columns = std::initializer_list<int>>
[[nodiscard]] constexpr bool is_solution(Columns&& columns) {
    std::size_t size = 0;
    std::size_t rightmost = 0;
    for (auto queen = std::begin(columns); queen != std::end(columns); ++queen, ++size) {
        const std::size_t column = detail::to_index(*queen);
        if (column > rightmost) rightmost = column;

        auto above = std::begin(columns);
        for (std::size_t gap = size; gap != 0; --gap, ++above) {
            const std::size_t other = detail::to_index(*above);
            if (other == column || other + gap == column || column + gap == other) return false;
        }
    }
    return rightmost < size;
}

}  // namespace nqueens
