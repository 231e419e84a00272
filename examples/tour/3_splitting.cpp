// Why does the compiler give up, and how does splitting the work avoid that?
#include <array>
#include <cstddef>
#include <iostream>

#include "classroom.hpp"

constexpr std::size_t n = 9;
using board = std::array<std::size_t, n>;

struct slice {
    std::size_t next_column = 0;  // where the search goes on
    std::size_t count = 0;
    board found[400]{};
};

constexpr slice carry_on(slice so_far) {
    const auto keep = [&so_far](const board& queens) { so_far.found[so_far.count++] = queens; };
    solve<n>(keep, {so_far.next_column++}, 1);
    return so_far;
}

template <std::size_t Index>
inline constexpr slice slice_at = carry_on(slice_at<Index - 1>);  // one evaluation, one allowance

template <>
inline constexpr slice slice_at<0>{};

template <std::size_t Index = 0>
constexpr const slice& last_slice() {
    if constexpr (slice_at<Index>.next_column == n) {
        return slice_at<Index>;
    } else {
        return last_slice<Index + 1>();
    }
}

constexpr auto trim() {
    std::array<board, last_slice().count> exact{};
    for (std::size_t at = 0; at < exact.size(); ++at) exact[at] = last_slice().found[at];
    return exact;
}

constexpr auto table = trim();

#ifdef IN_ONE_PIECE
static_assert(count<n>() == table.size());
#endif

int main() { std::cout << table.size() << " rows, ending " << table.back()[0] << '\n'; }

// It prints:
//   352 rows, ending 8
