// The coloured regions of the Queens game, as one rule.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include <nqueens/detail/parse/level_reader.hpp>
#include <nqueens/detail/parse/other_files.hpp>
#include <nqueens/detail/parse/result.hpp>
#include <nqueens/detail/support/fault.hpp>
#include <nqueens/detail/support/integer.hpp>
#include <nqueens/detail/support/standard_errors.hpp>
#include <nqueens/diagnostic.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>
#include <nqueens/rules.hpp>

namespace nqueens {

/// An N x N board cut into N regions, each of which gets one piece. A region need not be connected.
/// One type for every size up to 32 x 32.
class regions {
public:
    /// No squares at all. Every search refuses it.
    constexpr regions() = default;

    /// One argument a row, and one character a square. Throws std::invalid_argument, with the
    /// place, if they are ragged, not square, or not N regions; std::out_of_range past 32 rows.
    template <std::convertible_to<std::string_view>... Rows>
        requires(sizeof...(Rows) > 0)
    NQUEENS_MAY_REFUSE constexpr explicit regions(const Rows&... rows) {
        detail::refuse_unless<detail::out_of_range>(sizeof...(Rows) <= detail::max_size,
                                                    "nqueens: the board size must be from 1 to 32");
        const std::string_view texts[] = {rows...};
        const detail::parse::level_reading read =
            detail::parse::read_level_rows(texts, sizeof...(Rows));
        if (read.error) detail::parse::refuse_rows(read.error);
        *this = regions(read.size, read.region_of);
    }

    [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }

    /// The square's region. Regions count from 0, in the order that a reader meets them. Throws
    /// std::out_of_range.
    template <detail::integer Row, detail::integer Column>
    [[nodiscard]] NQUEENS_MAY_REFUSE constexpr std::size_t at(Row row, Column column) const {
        return at(square{.row = detail::to_index(row), .column = detail::to_index(column)});
    }
    [[nodiscard]] NQUEENS_MAY_REFUSE constexpr std::size_t at(square where) const {
        detail::refuse_unless<detail::out_of_range>(where.row < size_ && where.column < size_,
                                                    "nqueens: the square is off the board");
        return region_of_[where.row][where.column];
    }

    /// Written out, because nvcc cannot evaluate a defaulted == over an array of arrays.
    friend constexpr bool operator==(const regions& left, const regions& right) noexcept {
        bool same = left.size_ == right.size_;
        for (std::size_t row = 0; row < left.size_; ++row) {
            for (std::size_t column = 0; column < left.size_; ++column) {
                same = same && left.region_of_[row][column] == right.region_of_[row][column];
            }
        }
        return same;
    }

    // What makes it a rule.

    using built_in = regions;

    /// The next row's squares in regions that have their piece already.
    [[nodiscard]] constexpr column_mask forbidden(std::size_t,
                                                  const any_placement& above) const noexcept {
        if (above.size() >= size_) return 0;
        column_mask taken = 0;  // one bit a region
        for (std::size_t row = 0; row < above.size(); ++row) {
            taken |= detail::column_bit(region_of_[row][above[row]]);
        }
        column_mask squares = 0;
        for (std::size_t column = 0; column < size_; ++column) {
            squares |= (taken >> region_of_[above.size()][column] & 1U) << column;
        }
        return squares;
    }

    [[nodiscard]] constexpr detail::fault fault_at_size(std::size_t n) const noexcept {
        return n == size_ ? detail::fault::none : detail::fault::regions_of_other_size;
    }

    /// For the look-ahead, which treats a region as one more line that needs a piece.
    [[nodiscard]] constexpr const auto& region_of_squares() const noexcept { return region_of_; }

    /// Not part of the interface: a template argument may have no private data, and nvcc passes
    /// one on to its host compiler as a braced list of that data.
    std::size_t size_ = 0;
    std::uint8_t region_of_[detail::max_size][detail::max_size]{};
    constexpr regions(std::size_t size, const decltype(region_of_)& region_of) noexcept
        : size_(size) {
        for (std::size_t row = 0; row < size_; ++row) {
            for (std::size_t column = 0; column < size_; ++column) {
                region_of_[row][column] = region_of[row][column];
            }
        }
    }
};

/// Reads one level from UTF-8 text, in any of the forms in docs/board-files.md. The result has the
/// members of parse_result.
[[nodiscard]] constexpr detail::parse::result<regions> parse_regions(
    std::string_view text) noexcept {
    const detail::parse::level_reading read = detail::parse::read_level(text);
    const regions level = read.error ? regions() : regions(read.size, read.region_of);
    const detail::parse::finding encoding = detail::parse::other_encoding(text);
    return {level, text, read.error && encoding ? encoding : read.error};
}

}  // namespace nqueens
