// A whole placement in one integer, which is what the table builder moves around: the evaluator
// copies or compares a word in one operation, and an array one element at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include <nqueens/placement.hpp>

namespace nqueens::detail {

/// One hexadecimal digit a row, top row first: {1, 3, 0, 2} is 0x1302. Words therefore sort in the
/// same order as placements.
using word = std::uint64_t;

/// A bounded buffer. It holds a built-in array, since std::array::operator[] costs Clang 5 steps.
template <std::size_t Capacity>
struct word_list {
    word words[Capacity]{};
    std::size_t count = 0;
};

/// Operations on words. `Shift...` is where each row's digit sits, top row first: expanding the
/// pack gives one expression, where a loop would cost several steps a row. A digit is masked before
/// it is shifted, because GCC stores every distinct integer that it ever computes.
template <std::size_t... Shift>
struct word_digits {
    static constexpr word last_column = sizeof...(Shift) - 1;

    /// `right_edge - queens` mirrors every row at once, since no digit has to borrow.
    static constexpr word right_edge = ((last_column << Shift) | ...);

    /// A quarter turn: each queen's column picks her new row, and her row becomes her column.
    static constexpr word rotate(word queens) {
        return ((word{last_column - Shift / 4} << 4 * ((queens & word{15} << Shift) >> Shift)) |
                ...);
    }

    /// Writes in place: GCC would cache a copy of each returned value.
    static constexpr void unpack(word queens, placement<sizeof...(Shift)>& out) {
        out = {static_cast<std::uint8_t>((queens & word{15} << Shift) >> Shift)...};
    }

    /// Two words in one array: `low` in the low four bits of each byte, `high` in the high four.
    static constexpr void unpack_pair(word low, word high, placement<sizeof...(Shift)>& out) {
        out = {static_cast<std::uint8_t>((low >> Shift & 15) | (high >> Shift & 15) << 4)...};
    }
};

template <std::size_t... Row>
word_digits<4 * (sizeof...(Row) - 1 - Row)...> digits_for(std::index_sequence<Row...>);

/// The operations for a board of that size: digits<3> is word_digits<8, 4, 0>.
template <std::size_t Size>
using digits = decltype(digits_for(std::make_index_sequence<Size>{}));

}  // namespace nqueens::detail
