// The table of a function: f(0), f(1), f(2) and so on, within the compiler's default limits.
//
// A compiler limits the work of one constant evaluation, not of a file. So the table is cut into
// up to 1,024 slices. Each is a variable template, and thus an evaluation of its own.
#pragma once

#include <nqueens/detail/support/cxx20.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <type_traits>
#include <utility>

#include <nqueens/detail/support/visibility.hpp>

namespace nqueens {
namespace detail {

template <class Entry, std::size_t Length>
struct filled {
    std::array<Entry, Length> entries;
    bool compiled = true;  // reading this fails if an entry was no constant
};

/// There are `whole` slices of `length` entries, and then a last one, which may be shorter.
template <auto Function, std::size_t Count>
struct cut {
    using entry = std::remove_cvref_t<decltype(Function(std::declval<std::size_t>()))>;
    static constexpr std::size_t length = Count == 0 ? 1 : ((Count - 1) / 1024) + 1;
    static constexpr std::size_t whole = Count == 0 ? 0 : (Count - 1) / length;
    static constexpr std::size_t rest = Count - (whole * length);

    /// A pack, since a loop would cost the evaluator a test and an assignment for each entry.
    template <std::size_t Length>
    static constexpr filled<entry, Length> fill(std::size_t start) {
        return []<std::size_t... At>(std::size_t first, std::index_sequence<At...>) {
            return filled<entry, Length>{{{Function(first + At)...}}};
        }(start, std::make_index_sequence<Length>{});
    }
};

template <class Cut, std::size_t First, std::size_t Length = Cut::length>
inline constexpr auto slice_from = Cut::template fill<Length>(First);

/// A concept's `&&` stops early. So no slice is tried after a bad one, whose error stands alone.
template <bool SoFar, class Cut, std::size_t First, std::size_t Length = Cut::length>
concept also_compiles = SoFar && std::bool_constant<slice_from<Cut, First, Length>.compiled>::value;
template <class Cut, std::size_t End>
inline constexpr bool compiles_to =
    also_compiles<compiles_to<Cut, End - Cut::length>, Cut, End - Cut::length>;
template <class Cut>
inline constexpr bool compiles_to<Cut, 0> = true;

/// False for entries that hold a pointer or a union, whose bytes the evaluator does not know.
template <class Cut, class Entry>
concept has_bytes = std::bool_constant<
    filled<Entry, 1>{{std::bit_cast<Entry>(slice_from<Cut, 0>.entries[0])}}.compiled>::value;

template <std::size_t Length, class Entry, std::size_t... At>
constexpr auto copy_entries(const Entry* const* slices, std::index_sequence<At...>) {
    return std::array<Entry, sizeof...(At)>{{slices[At / Length][At % Length]...}};
}

template <class Cut, std::size_t Count, class Entry = typename Cut::entry, std::size_t... Slice>
constexpr std::array<Entry, Count> join(std::index_sequence<Slice...>) {
    constexpr std::size_t length = Cut::length;
    constexpr std::size_t last = Count - Cut::rest;
    constexpr bool so_far[] = {true, compiles_to<Cut, (Slice + 1) * length>...};  // in order
    if constexpr (Count == 0 || !also_compiles<so_far[Cut::whole], Cut, last, Cut::rest>) {
        return {};
    } else if constexpr (length > 1 && has_bytes<Cut, Entry>) {  // far quicker than copies
        struct end_to_end {
            std::array<Entry, length> whole[Cut::whole];
            std::array<Entry, Cut::rest> rest;
        };
        return std::bit_cast<std::array<Entry, Count>>(
            end_to_end{{slice_from<Cut, Slice * length>.entries...},
                       slice_from<Cut, last, Cut::rest>.entries});
    } else {
        const Entry* const slices[] = {slice_from<Cut, Slice * length>.entries.data()...,
                                       slice_from<Cut, last, Cut::rest>.entries.data()};
        return copy_entries<length>(slices, std::make_index_sequence<Count>{});
    }
}

}  // namespace detail

/// A std::array in which entry i is Function(i).
template <std::size_t Count, auto Function>
    requires requires(std::size_t index) { Function(index); }
NQUEENS_HIDDEN inline constexpr auto tabulate = detail::join<detail::cut<Function, Count>, Count>(
    std::make_index_sequence<detail::cut<Function, Count>::whole>{});

}  // namespace nqueens
