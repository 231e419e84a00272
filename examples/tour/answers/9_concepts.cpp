// A concept must promise all that the body uses. `visitor` promises only a call. So unlike the
// classroom's `solve`, the first `walk` neither returns the result nor copies the visitor.
// With -DNO_VISITOR the error is at the call, and its notes name the requirement.
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdio>

#include "../classroom.hpp"

template <std::size_t N>
using board = std::array<std::size_t, N>;

template <class Visit, std::size_t N>
concept visitor = requires(Visit visit, board<N> queens) { visit(queens); };

/// Without `visitor<Visit, N> &&`, neither overload would be the more constrained. With
/// `convertible_to` for `same_as`, a visitor that returns a count would stop the search at 0.
template <class Visit, std::size_t N>
concept stopping_visitor = visitor<Visit, N> && requires(Visit visit, board<N> queens) {
    { visit(queens) } -> std::same_as<bool>;
};

template <std::size_t N, class Visit>
    requires visitor<Visit, N>
constexpr void walk(Visit&& visit, board<N> queens = {}, std::size_t row = 0) {
    if (row == N) {
        visit(queens);
        return;
    }
    for (queens[row] = 0; queens[row] < N; ++queens[row]) {
        if (is_safe(queens, row)) walk<N>(visit, queens, row + 1);
    }
}

/// Returns false once the visitor has.
template <std::size_t N, class Visit>
    requires stopping_visitor<Visit, N>
constexpr bool walk(Visit&& visit, board<N> queens = {}, std::size_t row = 0) {
    if (row == N) return visit(queens);
    for (queens[row] = 0; queens[row] < N; ++queens[row]) {
        if (is_safe(queens, row) && !walk<N>(visit, queens, row + 1)) return false;
    }
    return true;
}

int main() {
    int all = 0;
    int some = 0;
    walk<6>([&](auto&) { return all++; });
    walk<6>([&](auto&) { return ++some != 2; });
#ifdef NO_VISITOR
    walk<6>([](int) {});
#endif
    std::printf("%d, then %d\n", all, some);
}

// It prints:
//   4, then 2
