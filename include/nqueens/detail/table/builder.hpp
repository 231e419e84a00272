// The second half of the table builder: from the finds of centre_search to a sorted table.
//
//   centre_finds   ->   image_set   ->   lower_half     ->   solutions, packed
//                                   ->   least_images   ->   fundamental
//
// Each of these is a variable template, and so a constant evaluation of its own, with its own
// allowance of steps. Their initialisers call named constexpr functions: GCC would run a lambda
// twice, and Clang would keep one more copy of the result of a consteval function.
#pragma once

#include <array>
#include <cstddef>
#include <utility>

#include <nqueens/detail/table/centre_search.hpp>
#include <nqueens/detail/table/word.hpp>
#include <nqueens/detail/table/word_set.hpp>
#include <nqueens/placement.hpp>

namespace nqueens::detail {

/// Any capacity that is large enough will do: unused room is free, and an overflow cannot compile.
inline constexpr std::size_t max_finds = 2048;

/// One part of the search: the starts whose `top` is `Distance`.
/// `Capacity` is a parameter so that centre_search is not instantiated before its first use.
template <std::size_t Size, std::size_t Distance, std::size_t Capacity = max_finds>
inline constexpr word_list<Capacity> centre_finds = centre_search<Capacity>::run(Size, Distance);

/// std::min, which would need <algorithm>.
constexpr word lesser(word a, word b) { return a < b ? a : b; }

enum class keep : bool { least_image, lesser_of_each_mirror_pair };

/// Expands each find into its eight images: turned or not, upside down or not, mirrored or not. A
/// symmetric start finds a class twice, and a symmetric solution is its own image; the set drops
/// such repeats.
template <std::size_t Size, keep Keep, std::size_t... Distance>
constexpr auto collect_images(std::index_sequence<Distance...>) {
    constexpr word edge = digits<Size>::right_edge;
    constexpr word middle = edge / 2;  // no word above this is less than its mirror image
    constexpr std::size_t found = (centre_finds<Size, Distance>.count + ...);
    // One more, since the sizes 2 and 3 have no finds, and C++ has no empty arrays.
    word_set<((Keep == keep::least_image ? 1 : 4) * found) + 1, middle> set;

    const word_list<max_finds>* const parts[] = {&centre_finds<Size, Distance>...};
    for (const auto* finds : parts) {
        for (std::size_t at = 0; at < finds->count; ++at) {
            const word a = finds->words[at];
            const word b = digits<Size>::rotate(a);
            const word c = digits<Size>::upside_down(a);
            const word d = digits<Size>::upside_down(b);
            if constexpr (Keep == keep::least_image) {
                set.insert(lesser(lesser(lesser(a, edge - a), lesser(b, edge - b)),
                                  lesser(lesser(c, edge - c), lesser(d, edge - d))));
            } else {
                // `lesser`, without the steps that its calls would cost.
                set.insert(a <= middle ? a : edge - a);
                set.insert(b <= middle ? b : edge - b);
                set.insert(c <= middle ? c : edge - c);
                set.insert(d <= middle ? d : edge - d);
            }
        }
    }
    return set;
}

template <std::size_t Size, keep Keep>
inline constexpr auto image_set = collect_images<Size, Keep>(std::make_index_sequence<Size>{});

/// One solution of each symmetry class, in ascending order.
template <std::size_t Size>
inline constexpr auto least_images = image_set<Size, keep::least_image>.sorted();

/// Mirroring reverses the order of placements, so the upper half of a table is its lower half,
/// mirrored and read backwards.
template <std::size_t Size>
inline constexpr auto lower_half = image_set<Size, keep::lesser_of_each_mirror_pair>.sorted();

/// Only on the 1 x 1 board is a solution its own mirror image.
template <std::size_t Size>
inline constexpr std::size_t solutions_found = lower_half<Size>.count * (Size == 1 ? 1 : 2);

/// Unpacks `list` into a table, and fills the rows that remain with mirror images.
template <std::size_t Size, std::size_t Count, std::size_t Capacity>
constexpr std::array<placement<Size>, Count> unpack_table(const word_list<Capacity>& list) {
    std::array<placement<Size>, Count> table{};
    // Indexed, because Clang's bytecode interpreter refuses to increment this pointer.
    placement<Size>* const rows = table.data();
    for (std::size_t at = 0; at != list.count; ++at) digits<Size>::unpack(list.words[at], rows[at]);
    for (std::size_t at = Count - list.count; at != 0; --at) {
        digits<Size>::unpack(digits<Size>::right_edge - list.words[at - 1], rows[Count - at]);
    }
    return table;
}

}  // namespace nqueens::detail
