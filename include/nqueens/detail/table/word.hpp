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
/// pack gives one expression, where a loop would cost several steps a row. A row's column is
/// `(queens & word{15} << Shift) >> Shift`. It is masked before it is shifted, because GCC stores
/// every distinct integer that it ever computes.
template <std::size_t... Shift>
struct word_digits {
    // Enumerators, because Clang reads a constexpr variable anew on every use.
    enum : std::uint8_t { last = sizeof...(Shift) - 1, top_shift = 4 * last };

    /// `right_edge - queens` mirrors every row at once: 0x3333 - 0x0231 is 0x3102.
    static constexpr word right_edge = ((word{last} << Shift) | ...);

    /// A quarter turn anticlockwise: a queen's row becomes her column, and her column says how far
    /// from the bottom her new row is. So each term of the fold is `row << 4 * column`:
    ///     0x0231 turns to (0 << 4 * 0) | (1 << 4 * 2) | (2 << 4 * 3) | (3 << 4 * 1), or 0x2130
    static constexpr word rotate(word queens) {
        return ((word{last - Shift / 4} << 4 * ((queens & word{15} << Shift) >> Shift)) | ...);
    }

    /// The rows in reverse order: 0x0231 becomes 0x1320.
    static constexpr word upside_down(word queens) {
        return (((queens & word{15} << Shift) >> Shift << (top_shift - Shift)) | ...);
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
