// From a size known only at run time to the table that the compiler built for it.
//
// Boost.Hana holds the sizes as a range of types. `unpack` hands them all to one lambda as a pack,
// which expands into an array with one entry for each size. A call is then one range check and one
// index, and a wider range needs no new code.
#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>

#include <boost/hana/range.hpp>
#include <boost/hana/unpack.hpp>

#include <nqueens/detail/support/index_iterator.hpp>
#include <nqueens/detail/support/integer.hpp>
#include <nqueens/detail/support/standard_errors.hpp>
#include <nqueens/detail/support/visibility.hpp>
#include <nqueens/known_counts.hpp>
#include <nqueens/table.hpp>

namespace nqueens {

/// A table whose board size is known only at run time. It refers to static data, so neither it nor
/// its rows nor its iterators can dangle.
class table_view {
public:
    using value_type = std::span<const std::uint8_t>;
    using iterator = detail::index_iterator<table_view, value_type>;
    using const_iterator = iterator;

    constexpr table_view() = default;

    /// Views `count` placements of `board_size` bytes each, laid end to end.
    constexpr table_view(const std::uint8_t* bytes, std::size_t count,
                         std::size_t board_size) noexcept
        : bytes_(bytes), count_(count), board_size_(board_size) {}

    [[nodiscard]] constexpr std::size_t board_size() const noexcept { return board_size_; }
    [[nodiscard]] constexpr std::size_t size() const noexcept { return count_; }
    [[nodiscard]] constexpr bool empty() const noexcept { return count_ == 0; }
    [[nodiscard]] constexpr iterator begin() const noexcept { return {*this, 0}; }
    [[nodiscard]] constexpr iterator end() const noexcept { return {*this, count_}; }
    [[nodiscard]] constexpr value_type front() const noexcept { return (*this)[0]; }
    [[nodiscard]] constexpr value_type back() const noexcept { return (*this)[count_ - 1]; }

    /// All placements end to end. One flat loop over these is the fastest way to read them.
    [[nodiscard]] constexpr value_type bytes() const noexcept {
        return {bytes_, count_ * board_size_};
    }

    /// `index` must be less than size().
    constexpr value_type operator[](std::size_t index) const noexcept {
        return {bytes_ + (index * board_size_), board_size_};
    }

private:
    const std::uint8_t* bytes_ = nullptr;
    std::size_t count_ = 0;
    std::size_t board_size_ = 0;
};

namespace detail {

template <std::size_t Max>
NQUEENS_HIDDEN inline constexpr auto sizes = boost::hana::range_c<std::size_t, 1, Max + 1>;

/// A copy of solutions<Size> as one flat array: stepping a pointer across nested arrays is
/// undefined.
template <std::size_t Size>
NQUEENS_HIDDEN inline constexpr auto flat_table =
    std::bit_cast<std::array<std::uint8_t, Size * solution_count<Size>>>(solutions<Size>);

template <std::size_t Size>
constexpr table_view view_of() {
    if constexpr (solution_count<Size> == 0) {
        return {nullptr, 0, Size};
    } else {
        return {flat_table<Size>.data(), solution_count<Size>, Size};
    }
}

template <std::size_t Max>
constexpr std::array<table_view, Max> make_views() {
    return boost::hana::unpack(sizes<Max>, []<class... Size>(Size...) {
        static_assert(((view_of<Size::value>().size() == known_count(Size::value)) && ...),
                      "nqueens: a table disagrees with the published count, OEIS A000170");
        return std::array{view_of<Size::value>()...};
    });
}

template <std::size_t Max>
NQUEENS_HIDDEN inline constexpr std::array<table_view, Max> views = make_views<Max>();

template <std::size_t Size>
using size_constant = std::integral_constant<std::size_t, Size>;

/// One function for each size. They share a return type, so that one array can hold them.
template <class Function, std::size_t... Sizes>
struct callers {
    using result = std::common_reference_t<std::invoke_result_t<Function, size_constant<Sizes>>...>;

    template <std::size_t Size>
    static constexpr result call(Function&& function) {
        return std::forward<Function>(function)(size_constant<Size>{});
    }

    NQUEENS_HIDDEN static constexpr std::array<result (*)(Function&&), sizeof...(Sizes)> by_size{
        &call<Sizes>...};
};

template <std::size_t Max>
constexpr std::array<char, 48> make_range_error() {
    std::array<char, 48> text{"nqueens: the board size must be from 1 to "};
    std::size_t end = 0;
    while (text[end] != '\0') ++end;
    if (Max >= 10) text[end++] = '0' + Max / 10;
    text[end] = '0' + Max % 10;
    return text;
}

template <std::size_t Max>
NQUEENS_HIDDEN inline constexpr std::array<char, 48> range_error = make_range_error<Max>();

inline namespace NQUEENS_ERROR_MODE {

/// Not constexpr: in a constant expression, the compiler's error quotes this name and `Max`.
template <std::size_t Max>
[[noreturn]] void size_must_be_from_1_to() {
    refuse<out_of_range>(range_error<Max>.data());
}

/// For the usual range, it can quote the message itself.
template <integer Size>
constexpr Size from_1_to_9(Size n) {
    refuse_unless<out_of_range>(n >= 1 && n <= 9, "nqueens: the board size must be from 1 to 9");
    return n;
}

}  // namespace NQUEENS_ERROR_MODE
}  // namespace detail

/// Serves the sizes from 1 to `Max`, which is at most 13. The first use of a lookup builds all of
/// their tables.
template <std::size_t Max>
class dispatcher {
    static_assert(detail::is_table_size<Max>,
                  "nqueens: dispatcher needs a maximum from 1 to 13; up to 32, use search(n)");
    static constexpr std::size_t last = detail::is_table_size<Max> ? Max : 1;

public:
    /// The solutions for `n`, or nothing if `n` is out of range.
    template <detail::integer Size>
    [[nodiscard]] static constexpr std::optional<table_view> try_lookup(Size n) noexcept {
        if (index_of(n) >= last) return std::nullopt;
        return detail::views<last>[index_of(n)];
    }

    /// The solutions for `n`. Throws std::out_of_range.
    template <detail::integer Size>
    [[nodiscard]] NQUEENS_MAY_REFUSE static constexpr table_view lookup(Size n) {
        return detail::views<last>[checked_index_of(n)];
    }

    /// Returns function(std::integral_constant<std::size_t, n>{}). Throws std::out_of_range.
    template <detail::integer Size, std::invocable<detail::size_constant<1>> Function>
    NQUEENS_MAY_REFUSE static constexpr decltype(auto) with_size(Size n, Function&& function) {
        const auto caller = boost::hana::unpack(detail::sizes<last>, []<class... Sizes>(Sizes...) {
            return &detail::callers<Function, Sizes::value...>::by_size;
        });
        return (*caller)[checked_index_of(n)](std::forward<Function>(function));
    }

private:
    /// Size 0 wraps round, so one comparison checks both ends.
    template <detail::integer Size>
    static constexpr std::size_t index_of(Size n) noexcept {
        return detail::to_index(n) - 1;
    }

    template <detail::integer Size>
    NQUEENS_MAY_REFUSE static constexpr std::size_t checked_index_of(Size n) {
        if (index_of(n) >= last) detail::size_must_be_from_1_to<last>();
        return index_of(n);
    }
};

// The same three for n from 1 to 9. They are templates, so including this header solves nothing.

template <detail::integer Size>
[[nodiscard]] constexpr std::optional<table_view> try_lookup(Size n) noexcept {
    return dispatcher<9>::try_lookup(n);
}

inline namespace NQUEENS_ERROR_MODE {

template <detail::integer Size>
[[nodiscard]] constexpr table_view lookup(Size n) {
    return dispatcher<9>::lookup(detail::from_1_to_9(n));
}

template <detail::integer Size, std::invocable<detail::size_constant<1>> Function>
constexpr decltype(auto) with_size(Size n, Function&& function) {
    return dispatcher<9>::with_size(detail::from_1_to_9(n), std::forward<Function>(function));
}

}  // namespace NQUEENS_ERROR_MODE
}  // namespace nqueens

template <>
inline constexpr bool std::ranges::enable_view<nqueens::table_view> = true;

template <>
inline constexpr bool std::ranges::enable_borrowed_range<nqueens::table_view> = true;
