// A table in a quarter of the bytes: four bits a column instead of eight, and only the lower
// half of the table, since the upper half is its mirror image.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <nqueens/detail/support/index_iterator.hpp>
#include <nqueens/detail/support/visibility.hpp>
#include <nqueens/detail/table/builder.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/table.hpp>

namespace nqueens {
namespace detail {

/// Two solutions share a placement, one in the low four bits of each byte and the next in the high:
/// {0, 2, 4, 1, 3} and {0, 3, 1, 4, 2} are stored as {0x00, 0x32, 0x14, 0x41, 0x23}.
template <std::size_t Size, std::size_t Count>
class packed_table {
    struct reader {
        const packed_table* table;
        constexpr placement<Size> operator[](std::size_t index) const noexcept {
            return (*table)[index];
        }
    };

public:
    using value_type = placement<Size>;
    using iterator = index_iterator<reader, placement<Size>>;
    using const_iterator = iterator;

    constexpr packed_table() {
        if constexpr (Count != 0) {
            for (std::size_t at = 0; at < half; at += 2) {
                digits<Size>::unpack_pair(lower_half<Size>.words[at],
                                          lower_half<Size>.words[at + 1], pairs_[at / 2]);
            }
        }
    }

    [[nodiscard]] constexpr std::size_t size() const noexcept { return Count; }
    [[nodiscard]] constexpr bool empty() const noexcept { return Count == 0; }
    [[nodiscard]] constexpr iterator begin() const noexcept { return {{this}, 0}; }
    [[nodiscard]] constexpr iterator end() const noexcept { return {{this}, Count}; }
    [[nodiscard]] constexpr placement<Size> front() const noexcept { return (*this)[0]; }
    [[nodiscard]] constexpr placement<Size> back() const noexcept { return (*this)[Count - 1]; }

    /// `index` must be less than size().
    constexpr placement<Size> operator[](std::size_t index) const noexcept {
        const bool mirrored = index >= half;
        const std::size_t stored = mirrored ? Count - 1 - index : index;
        placement<Size> queens = pairs_[stored / 2];
        for (std::uint8_t& byte : queens) {
            const std::size_t column = stored % 2 == 0 ? byte % 16U : byte / 16U;
            byte = static_cast<std::uint8_t>(mirrored ? Size - 1 - column : column);
        }
        return queens;
    }

private:
    static constexpr std::size_t half = (Count + 1) / 2;

    std::array<placement<Size>, (half + 1) / 2> pairs_{};
};

}  // namespace detail

/// The same sequence as solutions<Size>, with elements returned by value. The size is from 1 to 13.
/// Its bytes are private, and may change in any release.
template <std::size_t Size>
NQUEENS_HIDDEN inline constexpr detail::packed_table<Size, solution_count<Size>> packed{};

}  // namespace nqueens
