// Published counts. They only check what the search finds.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>

#include <nqueens/detail/support/integer.hpp>
#include <nqueens/detail/support/visibility.hpp>

namespace nqueens {
namespace detail {

// clang-format off
/// All solutions for n = 1, 2, ..., 27: https://oeis.org/A000170
NQUEENS_HIDDEN inline constexpr std::uint64_t published_totals[] = {
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2'680, 14'200, 73'712, 365'596, 2'279'184, 14'772'512,
    95'815'104, 666'090'624, 4'968'057'848, 39'029'188'884, 314'666'222'712, 2'691'008'701'644,
    24'233'937'684'440, 227'514'171'973'736, 2'207'893'435'808'352, 22'317'699'616'364'044,
    234'907'967'154'122'528};

/// Solutions up to rotation and reflection for n = 1, 2, ..., 13: https://oeis.org/A002562
NQUEENS_HIDDEN inline constexpr std::uint64_t published_classes[] = {
    1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1'787, 9'233};
// clang-format on

}  // namespace detail

/// The published number of solutions, for n from 1 to 27. `Count` is a parameter only so that
/// including this header does not instantiate std::optional.
template <detail::integer Size, std::same_as<std::uint64_t> Count = std::uint64_t>
[[nodiscard]] constexpr std::optional<Count> known_count(Size n) noexcept {
    const std::size_t size = detail::to_index(n);
    if (size < 1 || size > std::size(detail::published_totals)) return std::nullopt;
    return detail::published_totals[size - 1];
}

}  // namespace nqueens
