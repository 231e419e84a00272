// The table of a function: f(0), f(1), f(2) and so on, within the compiler's default limits.
//
// A compiler limits the work of one constant evaluation, not of a file. So the table is cut into
// up to 1,024 slices. Each is `evaluated` on its own, and then they are joined.
#pragma once

#include <nqueens/detail/support/cxx20.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

#include <nqueens/detail/support/evaluated.hpp>
#include <nqueens/detail/support/integer.hpp>
#include <nqueens/detail/support/visibility.hpp>
#include <nqueens/detail/tabulate/join.hpp>

// What calls a consteval function must be consteval too. Newer compilers make it so themselves.
#if defined(__cpp_consteval) && __cpp_consteval < 202211L
#define NQUEENS_IMMEDIATE consteval
#else
#define NQUEENS_IMMEDIATE constexpr
#endif

namespace nqueens {
namespace detail::tabulating {

template <auto Function>
using entry_of = std::remove_cvref_t<decltype(Function(std::declval<std::size_t>()))>;

template <auto Function, std::size_t Length>
struct slice {
    using entries = buffer<entry_of<Function>, Length>;

    static NQUEENS_IMMEDIATE entries run(std::size_t first) {
        return fill(first, std::make_index_sequence<Length>{});
    }

    /// A pack, since a loop would cost the evaluator a test and an assignment for each entry.
    template <std::size_t... At>
    static NQUEENS_IMMEDIATE entries fill(std::size_t first, std::index_sequence<At...>) {
        // Never true. Without a branch, GCC blames `fill` for a function that is not constexpr.
        if (first == no_index) return run(0);
#ifdef __GNUC__  // the parameter may be narrower than the index: see `keeps_apart`
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wsign-conversion"
#endif
        return {{static_cast<entry_of<Function>>(Function(first + At))...}};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif
    }
};

/// The slices that start there, in a type. Substitution stops at its first failure. So no slice is
/// tried after a bad one, whose error therefore stands alone.
template <class Slice, std::size_t... Start>
in_order<handle<Slice, Start>...> slices_at(std::index_sequence<Start...>);

/// A template argument is an evaluation of its own too, at a fraction of the cost of a variable. So
/// a short table of numbers, whose slices have one entry each, puts the numbers themselves there.
template <class Slice, std::size_t... Start>
in_order<constant<Slice::run(Start).entries[0]>...> numbers_at(std::index_sequence<Start...>);

template <class Entry, auto... Numbers>
constexpr std::array<Entry, sizeof...(Numbers)> list(in_order<constant<Numbers>...>) {
    return {Numbers...};
}

template <class Entry>
concept number = std::is_arithmetic_v<Entry> || std::is_enum_v<Entry>;

template <class Entry, std::size_t Length, class Slice, class Starts>
concept lists = Length == 1 && number<Entry> && requires { numbers_at<Slice>(Starts()); };

/// Entry 0 goes first, or GCC would report a function that is not constexpr for each entry.
template <auto Function, class Whole, class Starts, class Last, std::size_t LastStart>
concept all_evaluate = evaluates<slice<Function, 1>, std::size_t{0}> &&
                       requires { slices_at<Whole>(Starts()); } && evaluates<Last, LastStart>;

template <auto Function, std::size_t Count, std::size_t Length, std::size_t... Index>
constexpr auto slice_and_join(std::index_sequence<Index...>) {
    constexpr std::size_t last_start = sizeof...(Index) * Length;
    using entry = entry_of<Function>;
    using whole = slice<Function, Length>;
    using last = slice<Function, Count - last_start>;
    using starts = std::index_sequence<Index * Length...>;
    using all_starts = std::index_sequence<Index * Length..., last_start>;
    if constexpr (lists<entry, Length, whole, all_starts>) {
        return list<entry>(decltype(numbers_at<whole>(all_starts()))());
    } else if constexpr (all_evaluate<Function, whole, starts, last, last_start>) {
        return join<entry, Count, Length>(decltype(slices_at<whole>(starts()))(),
                                          handle<last, last_start>());
    } else {
        return std::array<entry, 0>{};
    }
}

/// Braces refuse a constant that the parameter cannot hold.
template <auto Function, std::size_t Index>
concept takes = requires { Function({Index}); };

/// An `auto` parameter holds every index. It takes no braces, so they may reach another overload.
template <auto Function>
concept generic = requires { Function.template operator()<std::size_t>(0); };

/// Whether the indices up to `Last` are all different as the function's parameter.
template <auto Function, std::size_t Last>
concept keeps_apart =
    generic<Function> || !takes<Function, 0> ||
    (takes<Function, Last> && takes<Function, Last - 1>) ||  // a float skips some large numbers
    (Last <= 255 && takes<Function, 127>) ||  // a signed type goes on with its negative numbers
    (Last <= 65'535 && takes<Function, 32'767>);

template <auto Function, std::size_t Count>
constexpr auto table() {
    // NOLINTNEXTLINE(misc-redundant-expression): not where a std::size_t has 16 bits
    constexpr bool in_reach = Count <= 2'097'152 && Count != no_index;
    constexpr bool copies = std::is_copy_constructible_v<entry_of<Function>>;
    constexpr bool wraps = Count > 1 && !keeps_apart<Function, Count - 1>;
    static_assert(in_reach, "nqueens: tabulate needs a count from 0 to 2,097,152");
    static_assert(copies, "nqueens: tabulate needs a function whose result can be copied");
    static_assert(!wraps || !in_reach,
                  "nqueens: the function's parameter is too narrow for the count: use std::size_t");

    if constexpr (!in_reach || !copies || wraps) {
        return std::array<int, 0>{};
    } else if constexpr (Count == 0) {
        return std::array<entry_of<Function>, 0>{};
    } else {
        constexpr std::size_t length = ((Count - 1) / 1024) + 1;
        return slice_and_join<Function, Count, length>(
            std::make_index_sequence<(Count - 1) / length>{});
    }
}

template <auto Function>
concept takes_an_index = requires { Function(std::declval<std::size_t>()); };

/// A count as the user wrote it. With a std::size_t here, -1 would not get as far as our message.
struct count {
    template <std::convertible_to<std::size_t> Number>
        requires(!std::floating_point<Number>)
    constexpr count(Number number) : value(to_index(static_cast<long long>(number))) {}

    std::size_t value;
};

}  // namespace detail::tabulating

/// A std::array in which entry i is Function(i).
template <detail::tabulating::count Count, auto Function>
    requires detail::tabulating::takes_an_index<Function>
NQUEENS_HIDDEN inline constexpr auto tabulate = detail::tabulating::table<Function, Count.value>();

}  // namespace nqueens

#undef NQUEENS_IMMEDIATE
