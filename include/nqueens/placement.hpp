// A placement holds one queen a row: placement[row] is that queen's column, counted from the left.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <utility>
#if __has_include(<exception>)
#include <exception>
#endif

#include <nqueens/detail/support/bits.hpp>
#include <nqueens/detail/support/integer.hpp>
#include <nqueens/detail/support/refuse.hpp>

namespace nqueens {

template <std::size_t Size>
using placement = std::array<std::uint8_t, Size>;

/// What any_placement, to_board, canonical, given and blocked throw. It is no
/// std::invalid_argument, because <stdexcept> would triple the cost of including table.hpp.
#if __has_include(<exception>)
class bad_placement : public std::exception {
public:
    explicit bad_placement(const char* message) noexcept : message_(message) {}
    [[nodiscard]] const char* what() const noexcept override { return message_; }

private:
    const char* message_;
};
#else
class bad_placement;
#endif

/// A placement whose size is chosen at run time. It owns its columns, and never allocates.
class any_placement {
public:
    using value_type = std::uint8_t;
    using const_iterator = const std::uint8_t*;
    using iterator = const_iterator;

    constexpr any_placement() = default;

    /// Both refuse more than 32 columns, and a column outside 0 to 31.
    template <detail::integer_range Columns>
    NQUEENS_MAY_REFUSE constexpr any_placement(const Columns& columns) {
        for (const auto column : columns) append(column);
    }
    template <detail::integer Column>
    NQUEENS_MAY_REFUSE constexpr any_placement(std::initializer_list<Column> columns) {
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

    /// With other integers, which need not be columns at all: -1 is less than any column.
    template <detail::integer_range Columns>
    constexpr std::strong_ordering operator<=>(const Columns& others) const {
        std::size_t row = 0;
        for (const auto other : others) {
            if (row == size_) return std::strong_ordering::less;
            if (other < 1 && other != 0) return std::strong_ordering::greater;
            const std::size_t column = columns_[row++];
            if (column != detail::to_index(other)) return column <=> detail::to_index(other);
        }
        return size() <=> row;
    }
    template <detail::integer_range Columns>
    constexpr bool operator==(const Columns& others) const {
        return std::is_eq(*this <=> others);
    }

    /// Not part of the interface, and not checked: makes `row` the last row, with this column.
    constexpr void end_with(std::size_t row, std::uint8_t column) noexcept {
        columns_[row] = column;
        size_ = static_cast<std::uint8_t>(row + 1);
    }

private:
    template <detail::integer Column>
    NQUEENS_MAY_REFUSE constexpr void append(Column column) {
        detail::refuse_unless<bad_placement>(
            size_ < detail::max_size && detail::to_index(column) < detail::max_size,
            "nqueens: a placement holds up to 32 columns, each from 0 to 31");
        columns_[size_++] = static_cast<std::uint8_t>(column);
    }

    std::uint8_t columns_[detail::max_size]{};
    std::uint8_t size_ = 0;
};

namespace detail {

/// The placement that has these squares, one a row.
constexpr any_placement columns_of(const std::uint32_t* squares, std::size_t rows) noexcept {
    any_placement top;
    for (std::size_t row = 0; row != rows; ++row) top.end_with(row, leftmost(squares[row]));
    return top;
}

/// A pack and no loop: that saves GCC about a fifth of its memory on a long table.
template <std::size_t... Row>
constexpr placement<sizeof...(Row)> top_rows(const std::uint8_t* columns,
                                             std::index_sequence<Row...>) noexcept {
    return {columns[Row]...};
}

template <std::size_t Size>
constexpr placement<Size> to_placement(const any_placement& queens) noexcept {
    return top_rows(queens.data(), std::make_index_sequence<Size>{});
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
