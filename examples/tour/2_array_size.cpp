// How does an array get a size that only the search knows?
#include <array>
#include <cstddef>
#include <iostream>

#include "classroom.hpp"

#ifdef IN_ONE_PIECE
constexpr void all_at_once() {
    std::size_t n = 0;
    solve<6>([&n](const auto&) { ++n; });
    std::array<std::array<std::size_t, 6>, n> exact{};
}
#endif

template <std::size_t N>
struct buffer {
    std::array<std::array<std::size_t, N>, 32> rows{};
    std::size_t used = 0;
};

template <std::size_t N>
constexpr buffer<N> search_once() {
    buffer<N> found;
    solve<N>([&found](const auto& queens) { found.rows[found.used++] = queens; });
    return found;
}

template <std::size_t N>
inline constexpr buffer<N> scratch = search_once<N>();

template <std::size_t N>
constexpr auto trim() {
    std::array<std::array<std::size_t, N>, scratch<N>.used> exact{};
    for (std::size_t at = 0; at < exact.size(); ++at) exact[at] = scratch<N>.rows[at];
    return exact;
}

template <std::size_t N>
inline constexpr auto table = trim<N>();

int main() { std::cout << table<6>.size() << " rows, starting " << table<6>[0][0] << '\n'; }

// It prints:
//   4 rows, starting 1
