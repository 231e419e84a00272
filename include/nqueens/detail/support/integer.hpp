// Sizes, rows and columns as users pass them: in any integer type, and not yet checked.
#pragma once

#include <nqueens/detail/support/cxx20.hpp>

// <array> brings std::begin and the iterator concepts, at under a third of the cost of <iterator>.
#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>

namespace nqueens::detail {

template <class Type, class... Others>
concept one_of = (std::same_as<Type, Others> || ...);

template <class Type>
concept integer =
    std::integral<std::remove_cvref_t<Type>> &&
    !one_of<std::remove_cvref_t<Type>, bool, char, wchar_t, char8_t, char16_t, char32_t>;

/// std::forward_iterator is slow to check, and most iterators here are pointers.
template <class Iterator>
concept multi_pass = std::is_pointer_v<Iterator> || std::forward_iterator<Iterator>;

/// A range of integers that can be read more than once.
template <class Range>
concept integer_range = requires(Range& range) {
    { std::begin(range) } -> multi_pass;
    { *std::begin(range) } -> integer;
    std::end(range);
};

/// The greatest std::size_t. AVR's SIZE_MAX is not always defined in C++.
inline constexpr std::size_t no_index = ~std::size_t{0};

/// `value` as a std::size_t, or no_index if it has no such form. That fails every range check,
/// where a cast would let 2^32 + 4 pass for 4 on a 32-bit machine.
template <integer Integer>
constexpr std::size_t to_index(Integer value) noexcept {
    if (value < 1) return value == 0 ? 0 : no_index;
    const auto index = static_cast<std::size_t>(static_cast<std::make_unsigned_t<Integer>>(value));
    return static_cast<Integer>(index) == value ? index : no_index;
}

}  // namespace nqueens::detail
