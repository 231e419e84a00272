// The table of a function: f(0), f(1), f(2) and so on, within the compiler's default limits.
//
// A compiler limits the work of one constant evaluation, not of a file. So the table is cut into
// up to 1,024 slices. Each is `evaluated` on its own, and then they are joined.
#pragma once

#include <nqueens/detail/support/cxx20.hpp>

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

#include <nqueens/detail/support/evaluated.hpp>
#include <nqueens/detail/support/integer.hpp>
#include <nqueens/detail/support/visibility.hpp>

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
    using entries = std::array<entry_of<Function>, Length>;

    static NQUEENS_IMMEDIATE entries run(std::size_t first) {
        return fill(first, std::make_index_sequence<Length>{});
    }

    /// A pack, since a loop would cost the evaluator a test and an assignment for each entry.
    template <std::size_t... At>
    static NQUEENS_IMMEDIATE entries fill(std::size_t first, std::index_sequence<At...>) {
#ifdef __GNUC__  // the parameter may be narrower than the index: `takes` has checked that it fits
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wsign-conversion"
#endif
        return {{Function(first + At)...}};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif
    }
};

/// Whether std::bit_cast makes a constant of such entries. It does not if they hold a pointer or a
/// union, nor with GCC 12 if they have an empty base. Only a template argument shows that quietly.
template <class Entry, auto Slice>
concept casts = requires { typename constant<std::bit_cast<Entry>(Slice->result[0])>; };

template <std::size_t Length, class Entry, std::size_t... At>
constexpr auto copy_entries(const Entry* const* slices, std::index_sequence<At...>) {
    return std::array<Entry, sizeof...(At)>{{slices[At / Length][At % Length]...}};
}

/// There are whole slices of `Length` entries, and then a last one, which may be shorter.
template <class Entry, std::size_t Count, std::size_t Length, auto Last, auto... Whole>
constexpr std::array<Entry, Count> join(constant<Last>, constant<Whole>...) {
    if constexpr (Length > 1 && (std::is_arithmetic_v<Entry> || casts<Entry, Last>)) {
        struct end_to_end {  // far quicker than copies
            std::array<Entry, Length> whole[sizeof...(Whole)];
            decltype(Last->result) last;
        };
        return std::bit_cast<std::array<Entry, Count>>(
            end_to_end{{Whole->result...}, Last->result});
    } else {
        const Entry* const slices[] = {Whole->result.data()..., Last->result.data()};
        return copy_entries<Length>(slices, std::make_index_sequence<Count>{});
    }
}

template <class... Types>
struct in_order;

/// Substitution stops at its first failure. So no slice is tried after a bad one, whose error
/// therefore stands alone.
template <class Whole, class Last, std::size_t LastStart, std::size_t... Start>
concept all_evaluate = requires {
    typename in_order<handle<Whole, Start>...>;
    typename handle<Last, LastStart>;
};

template <auto Function, std::size_t Count, std::size_t Length, std::size_t... Index>
constexpr auto slice_and_join(std::index_sequence<Index...>) {
    constexpr std::size_t start = sizeof...(Index) * Length;
    using whole = slice<Function, Length>;
    using last = slice<Function, Count - start>;
    if constexpr (all_evaluate<whole, last, start, Index * Length...>) {
        return join<entry_of<Function>, Count, Length>(handle<last, start>(),
                                                       handle<whole, Index * Length>()...);
    } else {
        return std::array<entry_of<Function>, 0>{};
    }
}

/// Braces refuse a constant that the parameter cannot hold. An `auto` parameter takes no braces.
template <auto Function, std::size_t Index>
concept takes = requires { Function({Index}); };

template <auto Function, std::size_t Count>
constexpr auto table() {
    // NOLINTNEXTLINE(misc-redundant-expression): not where a std::size_t has 16 bits
    constexpr bool in_reach = Count <= 2'097'152 && Count != no_index;
    constexpr bool copies = std::copy_constructible<entry_of<Function>>;
    constexpr bool wraps = Count != 0 && takes<Function, 0> && !takes<Function, Count - 1>;
    static_assert(in_reach, "nqueens: tabulate needs a count from 0 to 2,097,152");
    static_assert(copies, "nqueens: tabulate needs a function whose result can be copied");
    static_assert(!wraps || !in_reach,
                  "nqueens: the last index does not fit the function's parameter: use std::size_t");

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
concept takes_an_index = requires(std::size_t index) { Function(index); };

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
