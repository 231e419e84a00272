// An eighth of the search is now too much for one evaluation, so each slice fixes the top two
// queens.
#include <array>
#include <cstddef>
#include <cstdio>

#include "../classroom.hpp"

constexpr std::size_t n = 8;
using board = std::array<std::size_t, n>;

struct slice {
    std::size_t next_pair = 0;  // n times the top queen's column, plus the second's
    std::size_t count = 0;
    board found[400]{};
};

constexpr slice carry_on(slice so_far) {
    const auto keep = [&so_far](const board& queens) { so_far.found[so_far.count++] = queens; };
    const board top{so_far.next_pair / n, so_far.next_pair % n};
    if (is_safe(top, 1)) solve<n>(keep, top, 2);
    ++so_far.next_pair;
    return so_far;
}

template <std::size_t Index>
inline constexpr slice slice_at = carry_on(slice_at<Index - 1>);

template <>
inline constexpr slice slice_at<0>{};

template <std::size_t Index = 0>
constexpr const slice& last_slice() {
    if constexpr (slice_at<Index>.next_pair == n * n) {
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
static_assert(table.size() == 92);

int main() { std::printf("%zu rows, ending %zu\n", table.size(), table.back()[0]); }

// It prints:
//   92 rows, ending 7
