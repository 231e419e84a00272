// Joins the slices of `tabulate` into one std::array, in a way that its entries allow:
//
//     by_cast         all at once, as bytes   numbers, and other types with no pointer or union
//     by_assignment   in a loop               types that can be default-constructed and assigned
//     by_copy         in one braced list      any type, but it takes twice as long as the loop
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <type_traits>
#include <utility>

#include <nqueens/detail/support/evaluated.hpp>

namespace nqueens::detail::tabulating {

#ifdef __clang__  // a copy takes two of Clang's million steps, or 32 of GCC's 33 million operations
inline constexpr unsigned long max_copies = 500'000;
#else
inline constexpr unsigned long max_copies = 1'000'000;
#endif

/// A cast of these needs no trial. An enum of `bool` does: to Clang, only one of its bits has a
/// value.
template <class Entry>
concept always_casts =
    std::is_arithmetic_v<Entry> ||
    (std::is_enum_v<Entry> && !std::is_same_v<std::underlying_type_t<Entry>, bool>);

template <class... Types>
struct in_order {};

/// No std::array, since the evaluator pays for each call of its members.
template <class Entry, std::size_t Length>
struct buffer {
    Entry entries[Length];
};

/// An evaluation of its own, since default constructors can take many more steps than the loop.
template <class Entry, std::size_t Count>
struct blank {
    static constexpr std::array<Entry, Count> run() { return std::array<Entry, Count>(); }
};

/// There are `Whole` slices of `Length` entries, and then a `Last` one, which may be shorter.
///
/// The result's type has no alias here. With -g, Clang would describe this class for the alias's
/// sake, and so refer to every slice, though none is in the program.
template <class Entry, std::size_t Count, std::size_t Length, auto Last, auto... Whole>
struct ways {
    static constexpr std::array<Entry, Count> by_cast() {
        struct end_to_end {
            buffer<Entry, Length> whole[sizeof...(Whole)];
            decltype(Last->result) last;
        };
        return std::bit_cast<std::array<Entry, Count>>(
            end_to_end{{Whole->result...}, Last->result});
    }

    static constexpr std::array<Entry, Count> by_assignment() {
        const Entry* const slices[] = {Whole->result.entries..., Last->result.entries};
        auto all = evaluated<blank<Entry, Count>>();
        for (std::size_t first = 0; first < Count; first += Length) {
            const Entry* const in = slices[first / Length];
            Entry* const out = all.data() + first;
            const std::size_t end = Count - first < Length ? Count - first : Length;
            for (std::size_t at = 0; at != end; ++at) out[at] = in[at];
        }
        return all;
    }

    /// A call yields each entry, so the compiler chooses a constructor once and not `Count` times.
    template <std::size_t... At>
    static constexpr std::array<Entry, Count> by_copy(std::index_sequence<At...>) {
        const Entry* const slices[] = {Whole->result.entries..., Last->result.entries};
        const auto copy = [&](std::size_t at) { return Entry(slices[at / Length][at % Length]); };
        return {{copy(At)...}};
    }
};

/// Whether a function runs to its end. Inside a template argument, a failure is no error.
template <auto Function>
concept runs = requires { typename constant<(void(Function()), true)>; };

/// Whether its result can also be kept as a constant, which is slower to ask. A static that is not
/// `constexpr` may wait until run time, and then the evaluator cannot read it.
template <auto Function>
inline auto try_to_keep() {
    using result = const outcome<decltype(Function())>;
    static result& kept = result{Function()};
    return std::bool_constant<requires { typename constant<kept.exists>; }>();
}
template <auto Function>
concept keeps = decltype(try_to_keep<Function>())::value;

/// Whether to join by assignment. That is slower than a cast alone, but quicker than a cast and the
/// trials that `casts` runs first. So it is for entries that would need those trials. It takes GCC
/// up to 50 operations for each entry, which limits the count.
template <class Entry, std::size_t Count>
concept assigns =
    !always_casts<Entry> && Count <= 500'000 && std::is_trivially_copyable_v<Entry> &&
    std::is_default_constructible_v<Entry> && std::is_trivially_copy_assignable_v<Entry> &&
    keeps<blank<Entry, 3>::run> && runs<blank<Entry, Count>::run>;

template <class Entry>
constexpr Entry from_zeros() {
    return std::bit_cast<Entry>(buffer<unsigned char, sizeof(Entry)>());
}

/// No trait says what a cast can make, and GCC 12 needs two trials. Without the first, it crashes
/// on an array of unions and rejects an empty base. The first alone lets an array of pointers
/// through.
template <class Entry, std::size_t Length, class Ways>
concept casts = Length > 1 &&
                (always_casts<Entry> || (std::is_trivially_copyable_v<Entry> &&
                                         keeps<from_zeros<Entry>> && runs<Ways::by_cast>));

template <class Entry, std::size_t Count, std::size_t Length, auto Last, auto... Whole>
constexpr auto join(in_order<constant<Whole>...>, constant<Last>) {
    using way = ways<Entry, Count, Length, Last, Whole...>;
    if constexpr (assigns<Entry, Count>) {
        return way::by_assignment();
    } else if constexpr (casts<Entry, Length, way>) {
        return way::by_cast();
    } else if constexpr (Count <= max_copies) {
        return way::by_copy(std::make_index_sequence<Count>{});
    } else {
        static_assert(
            Count <= max_copies,
            "nqueens: tabulate takes up to 500,000 entries of this type, or 1,000,000 with GCC");
        return std::array<Entry, 0>{};
    }
}

}  // namespace nqueens::detail::tabulating
