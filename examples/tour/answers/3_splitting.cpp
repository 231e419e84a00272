// A tenth of the search is too much for Clang, so each slice fixes the top two queens.
#include <array>
#include <cstddef>
#include <cstdio>

#include "../classroom.hpp"

using board = std::array<std::size_t, 10>;

struct slice {
    std::size_t next_pair = 0;  // 37 stands for columns 3 and 7
    std::size_t count = 0;
    board found[800]{};
};

constexpr slice carry_on(slice so_far) {
    const auto keep = [&so_far](const board& queens) { so_far.found[so_far.count++] = queens; };
    const board top{so_far.next_pair / 10, so_far.next_pair % 10};
    if (is_safe(top, 1)) solve<10>(keep, top, 2);
    ++so_far.next_pair;
    return so_far;
}

template <std::size_t Index>
inline constexpr slice slice_at = carry_on(slice_at<Index - 1>);

template <>
inline constexpr slice slice_at<0>{};

constexpr std::size_t found = slice_at<100>.count;

int main() { std::printf("%zu\n", found); }

// It prints:
//   724
