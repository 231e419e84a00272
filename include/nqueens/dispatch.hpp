// From a size known only at run time to the table that the compiler built for it.
//
// Boost.Hana holds the sizes as a range of types. `unpack` hands them all to one lambda as a pack,
// which expands into an array with one entry for each size. A call is then one range check and one
// index, and a wider range needs no new code.
#pragma once

#include <nqueens/detail/support/cxx20.hpp>

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include <boost/hana/range.hpp>
#include <boost/hana/unpack.hpp>

#include <nqueens/detail/support/standard_errors.hpp>
#include <nqueens/table.hpp>
#include <nqueens/table_view.hpp>

namespace nqueens {
namespace detail {

template <std::size_t Max>
NQUEENS_HIDDEN inline constexpr auto sizes = boost::hana::range_c<std::size_t, 1, Max + 1>;

/// solutions<Size> as one flat array: stepping a pointer across nested arrays is undefined.
template <std::size_t Size>
NQUEENS_HIDDEN inline constexpr auto flat_table =
    std::bit_cast<std::array<std::uint8_t, Size * solution_count<Size>>>(solutions<Size>);

template <std::size_t Size>
constexpr table_view view_of() {
    constexpr std::size_t count = solution_count<Size>;
    if constexpr (count != 0) return {flat_table<Size>.data(), count, Size};
    return {nullptr, 0, Size};
}

template <std::size_t Max>
NQUEENS_HIDDEN inline constexpr std::array<table_view, Max> views = boost::hana::unpack(
    sizes<Max>, []<class... Size>(Size...) { return std::array{view_of<Size::value>()...}; });

template <std::size_t Size>
using size_constant = std::integral_constant<std::size_t, Size>;

template <std::size_t Size, class Result, class Function>
constexpr Result call_with_size(Function&& function) {
    return std::forward<Function>(function)(size_constant<Size>{});
}

/// {&call_with_size<1>, &call_with_size<2>, ...}. To share an array, they share a return type.
template <std::size_t Max, class Function>
NQUEENS_HIDDEN inline constexpr auto calls =
    boost::hana::unpack(sizes<Max>, []<class... Size>(Size...) {
        using result =
            std::common_reference_t<std::invoke_result_t<Function, size_constant<Size::value>>...>;
        return std::array{&call_with_size<Size::value, result, Function>...};
    });

/// Not constexpr: in a constant expression, the compiler's error quotes this name and `Max`.
template <std::size_t Max>
[[noreturn]] NQUEENS_MAY_REFUSE void size_must_be_from_1_to() {
    char message[] = "nqueens: the board size must be from 1 to __";
    char* blank = &message[sizeof message - sizeof "__"];
    if (Max >= 10) *blank++ = '0' + Max / 10;
    *blank++ = '0' + Max % 10;
    *blank = '\0';
    refuse<out_of_range>(message);
}

}  // namespace detail

/// Serves the sizes from 1 to `Max`. The first use of a lookup builds all of their tables.
template <std::size_t Max>
class dispatcher {
    static_assert(detail::is_table_size<Max>,
                  "nqueens: dispatcher needs a maximum from 1 to 13; up to 32, use search(n)");
    static constexpr std::size_t last = detail::is_table_size<Max> ? Max : 1;

public:
    /// The solutions for `n`, or nothing if `n` is out of range.
    template <detail::integer Size>
    [[nodiscard]] static constexpr std::optional<table_view> try_lookup(Size n) noexcept {
        if (!serves(n)) return std::nullopt;
        return (detail::views<last>)[detail::to_index(n) - 1];
    }

    /// The solutions for `n`. Throws std::out_of_range.
    template <detail::integer Size>
    [[nodiscard]] NQUEENS_MAY_REFUSE static constexpr table_view lookup(Size n) {
        return (detail::views<last>)[checked_index_of(n)];  // cppcheck needs the parentheses
    }

    /// Returns function(std::integral_constant<std::size_t, n>{}). Throws std::out_of_range.
    template <detail::integer Size, std::invocable<detail::size_constant<1>> Function>
    NQUEENS_MAY_REFUSE static constexpr decltype(auto) with_size(Size n, Function&& function) {
        const auto& calls = detail::calls<last, Function>;
        return calls[checked_index_of(n)](std::forward<Function>(function));
    }

private:
    /// Size 0 wraps round, so one comparison checks both ends.
    static constexpr bool serves(detail::integer auto n) { return detail::to_index(n) - 1 < last; }

    NQUEENS_MAY_REFUSE static constexpr std::size_t checked_index_of(detail::integer auto n) {
        if (!serves(n)) detail::size_must_be_from_1_to<last>();
        return detail::to_index(n) - 1;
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
    return dispatcher<9>::lookup(n);
}

template <detail::integer Size, std::invocable<detail::size_constant<1>> Function>
constexpr decltype(auto) with_size(Size n, Function&& function) {
    return dispatcher<9>::with_size(n, std::forward<Function>(function));
}

}  // namespace NQUEENS_ERROR_MODE
}  // namespace nqueens
