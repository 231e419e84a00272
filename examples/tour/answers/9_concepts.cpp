// A concept must promise all that the body uses. `visitor` promises only a call. So unlike the
// classroom's `solve`, the first one here neither returns the result nor copies the visitor.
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

namespace checked {

template <std::size_t N, visitor<N> Visit>
constexpr void solve(Visit&& visit, board<N> queens = {}, std::size_t row = 0) {
    if (row == N) {
        visit(queens);
        return;
    }
    for (queens[row] = 0; queens[row] < N; ++queens[row]) {
        if (is_safe(queens, row)) checked::solve<N>(visit, queens, row + 1);
    }
}

/// Returns false once the visitor has.
template <std::size_t N, stopping_visitor<N> Visit>
constexpr bool solve(Visit&& visit, board<N> queens = {}, std::size_t row = 0) {
    if (row == N) return visit(queens);
    for (queens[row] = 0; queens[row] < N; ++queens[row]) {
        if (is_safe(queens, row) && !checked::solve<N>(visit, queens, row + 1)) return false;
    }
    return true;
}

}  // namespace checked

int main() {
    int all = 0;
    int some = 0;
    checked::solve<6>([&](auto&) { return all++; });
    checked::solve<6>([&](auto&) { return ++some != 2; });
#ifdef NO_VISITOR
    checked::solve<6>([](int) {});
#endif
    std::printf("%d, then %d\n", all, some);
}

// It prints:
//   4, then 2
