// A square has eight symmetries, and each of them takes a solution to a solution.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include <nqueens/detail/support/refuse.hpp>
#include <nqueens/placement.hpp>

namespace nqueens::inline NQUEENS_ERROR_MODE {

/// The least of the eight images of `columns` under rotation and reflection. Refuses a placement
/// without exactly one queen in each column: turned on its side, it would be no placement.
template <detail::integer_range Columns = std::initializer_list<int>>
[[nodiscard]] constexpr any_placement canonical(const Columns& columns) {
    any_placement image = columns;
    const std::size_t size = image.size();

    std::uint64_t used = 0;
    for (const std::uint8_t column : image) used |= column < size ? std::uint64_t{1} << column : 0;
    detail::refuse_unless<bad_placement>(used + 1 == std::uint64_t{1} << size,
                                         "nqueens: canonical needs one queen in each column");

    // Two reflections whose axes are 45 degrees apart, taken in turn, pass through all eight.
    any_placement least = image;
    for (int reflection = 1; reflection < 8; ++reflection) {
        const any_placement before = image;
        for (std::size_t row = 0; row < size; ++row) {
            if (reflection % 2 == 0) {
                image[before[row]] = static_cast<std::uint8_t>(row);
            } else {
                image[size - 1 - row] = before[row];
            }
        }
        if (image < least) least = image;
    }
    return least;
}

/// The same, keeping the size in the type.
template <std::size_t Size>
[[nodiscard]] constexpr placement<Size> canonical(const placement<Size>& queens) {
    return detail::to_placement<Size>(canonical(any_placement(queens)));
}

}  // namespace nqueens::inline NQUEENS_ERROR_MODE
