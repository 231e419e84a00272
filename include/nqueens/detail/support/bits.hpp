// A set of squares in one row, as 32 bits. Bit c stands for column c.
#pragma once

#include <nqueens/detail/support/cxx20.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace nqueens::detail {

/// The widest board.
inline constexpr std::size_t max_size = 32;

/// One square, or none if `column` is past the widest board.
constexpr std::uint32_t column_bit(std::size_t column) noexcept {
    return column < max_size ? std::uint32_t{1} << column : 0;
}

/// Every square of a row, for n up to 32.
constexpr std::uint32_t whole_row(std::size_t n) noexcept { return column_bit(n) - 1; }

/// The column of the leftmost square. There must be one.
constexpr std::uint8_t leftmost(std::uint32_t squares) noexcept {
#ifdef __GNUC__  // std::countr_zero is two more calls, which the evaluator pays for at each node
    return static_cast<std::uint8_t>(__builtin_ctzl(squares));
#else
    return static_cast<std::uint8_t>(std::countr_zero(squares));
#endif
}

}  // namespace nqueens::detail
