// Sorts words and drops repeats, with no calls: under std::sort, each comparison would be one.
//
// The range of words is cut into equal buckets, and each bucket is a short, sorted, linked list:
//
//     bucket 0   ->   0x02413   ->   0x03142   ->   end
//     bucket 1   ->   0x13024   ->   0x14203   ->   end
#pragma once

#include <cstddef>

#include <nqueens/detail/table/word.hpp>

namespace nqueens::detail {

/// Holds up to `Capacity` words, none above `Greatest`.
template <std::size_t Capacity, word Greatest>
class word_set {
public:
    constexpr void insert(word queens) {
        // Indices, not pointers: GCC's evaluator is slower with pointers.
        auto before = static_cast<std::size_t>(first_bucket + (queens / width));
        while (words_[next_[before]] < queens) before = next_[before];
        if (words_[next_[before]] == queens) return;
        words_[++count_] = queens;
        next_[count_] = next_[before];
        next_[before] = count_;
    }

    [[nodiscard]] constexpr word_list<Capacity> sorted() const {
        word_list<Capacity> list;
        std::size_t count = 0;
        for (std::size_t bucket = first_bucket; bucket != entries; ++bucket) {
            for (auto at = next_[bucket]; at != 0; at = next_[at]) list.words[count++] = words_[at];
        }
        list.count = count;
        return list;
    }

private:
    // Solutions cluster, so most buckets stay empty. An insertion passes about two words.
    static constexpr std::size_t buckets = 2 * Capacity;
    static constexpr std::size_t first_bucket = Capacity + 1;
    static constexpr std::size_t entries = first_bucket + buckets;
    static constexpr word width = (Greatest / buckets) + 1;

    // Entry 0 ends every list, with a word greater than any other. The words follow in the order in
    // which they came. Last come the buckets: entries with a link, but no word.
    word words_[first_bucket]{~word{0}};
    std::size_t next_[entries]{};
    std::size_t count_ = 0;
};

}  // namespace nqueens::detail
