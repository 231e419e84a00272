// A placement as rows of 'Q' and '.'.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include <nqueens/detail/support/index_iterator.hpp>
#include <nqueens/detail/support/integer.hpp>
#include <nqueens/detail/support/refuse.hpp>
#include <nqueens/detail/support/visibility.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/table.hpp>

namespace nqueens {
namespace detail {

template <class Placement>
class basic_board {
public:
    using value_type = std::string_view;
    using iterator = index_iterator<basic_board, std::string_view>;
    using const_iterator = iterator;

    constexpr basic_board() = default;

    /// Every column must be on the board; to_board checks that.
    constexpr explicit basic_board(const Placement& queens) noexcept : queens_(queens) {}

    [[nodiscard]] constexpr std::size_t size() const noexcept { return queens_.size(); }
    [[nodiscard]] constexpr iterator begin() const noexcept { return {*this, 0}; }
    [[nodiscard]] constexpr iterator end() const noexcept { return {*this, size()}; }

    /// Every row of every board is a window on one text. So a board stores only its placement, and
    /// a row outlives its board. It is not null-terminated.
    constexpr std::string_view operator[](std::size_t row) const noexcept {
        // Not an inline variable: under UBSan, GCC cannot compare its address with null.
        const char* const text = "...............................Q...............................";
        return {text + (max_size - 1 - queens_[row]), size()};
    }

    template <class Other>
    constexpr bool operator==(const basic_board<Other>& other) const noexcept {
        bool same = size() == other.size();
        for (std::size_t row = 0; same && row < size(); ++row) same = (*this)[row] == other[row];
        return same;
    }

private:
    Placement queens_{};
};

}  // namespace detail

template <std::size_t Size>
using board = detail::basic_board<placement<Size>>;

/// A board whose size is chosen at run time.
using any_board = detail::basic_board<any_placement>;

inline namespace NQUEENS_ERROR_MODE {

/// Refuses a column that is off the board. The queens may attack each other.
template <detail::integer_range Columns = std::initializer_list<int>>
[[nodiscard]] constexpr any_board to_board(const Columns& columns) {
    const any_placement queens = columns;
    for (const std::uint8_t column : queens) {
        detail::refuse_unless<bad_placement>(column < queens.size(),
                                             "nqueens: a column is off the board");
    }
    return any_board(queens);
}

/// The same, keeping the size in the type.
template <std::size_t Size>
[[nodiscard]] constexpr board<Size> to_board(const placement<Size>& queens) {
    static_cast<void>(to_board(any_placement(queens)));
    return board<Size>(queens);
}

}  // namespace NQUEENS_ERROR_MODE

namespace detail {

/// solutions<Size, Rules...>, without its variable: see evaluated.hpp.
template <class Table>
struct rows_of {
    static constexpr auto run() { return Table::template rows<Table::count()>(); }
};

template <std::size_t Size, auto... Rules>
constexpr auto find_boards() {
    constexpr bool valid = sizeof...(Rules) != 0 || (Size >= 1 && Size <= 12);
    static_assert(valid, "nqueens: boards needs N from 1 to 12; use to_board on each solution");

    if constexpr (valid) {
        using source = table_for<Size, Rules...>;
        std::array<board<Size>, source::count()> table{};
        std::size_t next = 0;
        for (const placement<Size>& queens : evaluated<rows_of<source>>()) {
            table[next++] = board<Size>(queens);
        }
        return table;
    } else {
        return std::array<board<Size>, 0>{};
    }
}

}  // namespace detail

/// solutions<N, Rules...> as a std::array of board<N>. N is from 1 to 12, or with rules 1 to 32.
template <std::size_t Size, auto... Rules>
    requires detail::all_rules<decltype(Rules)...>
NQUEENS_HIDDEN inline constexpr auto boards = detail::find_boards<Size, Rules...>();

}  // namespace nqueens
