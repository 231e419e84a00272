// One solution for a board of any size, by a formula and with no search.
#pragma once

#include <cstddef>
#include <span>  // the cheapest header that declares enable_view

#include <nqueens/detail/support/index_iterator.hpp>
#include <nqueens/detail/support/integer.hpp>
#include <nqueens/detail/support/standard_errors.hpp>

namespace nqueens {
namespace detail {

/// Two staircases of knight's moves: the upper half of the rows takes the odd columns, and the
/// lower half the even ones. When the size leaves 2 or 3 on division by 6, the two would share a
/// diagonal, so a few steps change places:
///
///     size 10:  1 3 5 7 9          0 2 4 6 8
///     size 14:  1 3 5 7 9 11 13    2 0 6 8 10 12 4
///     size 15:  3 5 7 9 11 13 1    4 6 8 10 12 14 0 2
///
/// It stores only the size, and so does each iterator, which therefore outlives the view.
class staircase_view {
public:
    using value_type = std::size_t;
    using iterator = index_iterator<staircase_view, std::size_t>;
    using const_iterator = iterator;

    constexpr staircase_view() = default;
    constexpr explicit staircase_view(std::size_t n) noexcept : size_(n == 2 || n == 3 ? 0 : n) {}

    [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
    [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
    [[nodiscard]] constexpr iterator begin() const noexcept { return {*this, 0}; }
    [[nodiscard]] constexpr iterator end() const noexcept { return {*this, size_}; }
    [[nodiscard]] constexpr std::size_t front() const noexcept { return (*this)[0]; }
    [[nodiscard]] constexpr std::size_t back() const noexcept { return (*this)[size_ - 1]; }

    /// The column of the queen in `row`, which must be less than size().
    constexpr std::size_t operator[](std::size_t row) const noexcept {
        const std::size_t half = size_ / 2;
        return row < half ? odd_column(row, half) : even_column(row - half, size_ - half);
    }

private:
    [[nodiscard]] constexpr std::size_t odd_column(std::size_t step,
                                                   std::size_t steps) const noexcept {
        if (size_ % 6 == 3) return 2 * ((step + 1) % steps) + 1;
        return 2 * step + 1;
    }

    [[nodiscard]] constexpr std::size_t even_column(std::size_t step,
                                                    std::size_t steps) const noexcept {
        if (size_ % 6 == 3) return 2 * ((step + 2) % steps);
        if (size_ % 6 != 2) return 2 * step;
        if (step < 2) return 2 * (1 - step);
        return step == steps - 1 ? 4 : 2 * (step + 1);
    }

    std::size_t size_ = 0;
};

}  // namespace detail

inline namespace NQUEENS_ERROR_MODE {

/// A random-access view of each row's column, in constant memory. It is empty for 2 and 3, which
/// have no solution. Throws std::out_of_range below 1, and past the most that iterators can span.
template <detail::integer Size>
[[nodiscard]] constexpr detail::staircase_view construct_solution(Size n) {
    const std::size_t size = detail::to_index(n);
    detail::refuse_unless<detail::out_of_range>(
        size >= 1 && size <= detail::no_index / 2,
        "nqueens: construct_solution needs a size from 1 to PTRDIFF_MAX");
    return detail::staircase_view(size);
}

}  // namespace NQUEENS_ERROR_MODE
}  // namespace nqueens

template <>
inline constexpr bool std::ranges::enable_view<nqueens::detail::staircase_view> = true;

template <>
inline constexpr bool std::ranges::enable_borrowed_range<nqueens::detail::staircase_view> = true;
