// The second half of the table builder: from the finds of centre_search to a sorted table.
//
//   centre_finds   ->   lower_half     ->   solutions, packed
//                  ->   least_images   ->   fundamental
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
#include <nqueens/placement.hpp>

namespace nqueens::detail {

/// Any capacity that is large enough will do: unused room is free, and an overflow cannot compile.
/// As a parameter, it keeps centre_search from being instantiated before its first use.
template <std::size_t Size, std::size_t Distance, std::size_t Capacity = 2048>
inline constexpr word_list<Capacity> centre_finds = centre_search<Capacity>::run(Size, Distance);

/// A sorted set of words: a bucket for each value of the leading bits, and a sorted linked list in
/// each bucket. An insertion passes only a few words, and makes no calls as std::sort would.
template <std::size_t Size, std::size_t Capacity>
class word_set {
public:
    constexpr void insert(word queens) {
        // Indices, not pointers: GCC's evaluator is slower with pointers.
        std::size_t before = 0;
        std::size_t at = first_[queens >> shift];
        for (; words_[at] < queens; at = next_[at]) before = at;
        if (words_[at] == queens) return;
        words_[++count_] = queens;
        next_[count_] = at;
        if (before == 0) {
            first_[queens >> shift] = count_;
        } else {
            next_[before] = count_;
        }
    }

    [[nodiscard]] constexpr word_list<Capacity> sorted() const {
        word_list<Capacity> list;
        for (std::size_t bucket = 0; bucket != buckets; ++bucket) {
            for (std::size_t at = first_[bucket]; at != 0; at = next_[at]) {
                list.words[list.count++] = words_[at];
            }
        }
        return list;
    }

private:
    // Twice the buckets for each row more, up to the last word that is less than its mirror image.
    static constexpr std::size_t shift = 3 * Size - 2;
    static constexpr std::size_t buckets = (digits<Size>::right_edge / 2 >> shift) + 1;
    std::size_t first_[buckets]{};

    // Entry 0 ends every list, with a word greater than any other.
    word words_[Capacity + 1]{~word{0}};
    std::size_t next_[Capacity + 1]{};
    std::size_t count_ = 0;
};

constexpr word lesser(word a, word b) { return a < b ? a : b; }

enum class keep : bool { least_image, lesser_of_each_mirror_pair };

/// Expands each find into its images: four turns, and the mirror image of each. A symmetric start
/// finds a class twice, and a symmetric solution is its own image; the set drops such repeats.
template <std::size_t Size, keep Keep, std::size_t... Distance>
constexpr auto sort_images(std::index_sequence<Distance...>) {
    constexpr word edge = digits<Size>::right_edge;
    word_set<Size, (4 * (centre_finds<Size, Distance>.count + ...)) + 1> set;
    for (const auto* finds : {&centre_finds<Size, Distance>...}) {
        for (std::size_t at = 0; at < finds->count; ++at) {
            const word a = finds->words[at];
            const word b = digits<Size>::rotate(a);
            const word c = digits<Size>::rotate(b);
            const word d = digits<Size>::rotate(c);
            if constexpr (Keep == keep::least_image) {
                set.insert(lesser(lesser(lesser(a, edge - a), lesser(b, edge - b)),
                                  lesser(lesser(c, edge - c), lesser(d, edge - d))));
            } else {
                // `lesser`, without the calls: this evaluation is the nearest to Clang's limit.
                set.insert(a <= edge / 2 ? a : edge - a);
                set.insert(b <= edge / 2 ? b : edge - b);
                set.insert(c <= edge / 2 ? c : edge - c);
                set.insert(d <= edge / 2 ? d : edge - d);
            }
        }
    }
    return set.sorted();
}

template <std::size_t Size>
inline constexpr auto least_images =
    sort_images<Size, keep::least_image>(std::make_index_sequence<Size>{});

/// Mirroring reverses the order of placements, so the upper half of a table is its lower half,
/// mirrored and read backwards.
template <std::size_t Size>
inline constexpr auto lower_half =
    sort_images<Size, keep::lesser_of_each_mirror_pair>(std::make_index_sequence<Size>{});

/// Only on the 1 x 1 board is a solution its own mirror image.
template <std::size_t Size>
inline constexpr std::size_t solutions_found = lower_half<Size>.count * (Size == 1 ? 1 : 2);

/// Unpacks `list` into a table, and fills the rows that remain with mirror images.
template <std::size_t Size, std::size_t Count, std::size_t Capacity>
constexpr std::array<placement<Size>, Count> unpack_table(const word_list<Capacity>& list) {
    std::array<placement<Size>, Count> table{};
    placement<Size>* row = table.data();
    for (std::size_t at = 0; at != list.count; ++at) digits<Size>::unpack(list.words[at], *row++);
    for (std::size_t at = Count - list.count; at != 0; --at) {
        digits<Size>::unpack(digits<Size>::right_edge - list.words[at - 1], *row++);
    }
    return table;
}

}  // namespace nqueens::detail
