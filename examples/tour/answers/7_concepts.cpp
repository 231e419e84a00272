// The classroom's `solve` fails inside its own body, at `visit(queens)`. This one fails at the
// call, and the notes say which requirement of `visitor` is not met. Try it with -DNO_VISITOR.
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdio>

#include "../classroom.hpp"

template <std::size_t N>
using board = std::array<std::size_t, N>;

template <class Visit, std::size_t N>
concept visitor = requires(Visit visit, const board<N>& queens) { visit(queens); };

/// Without `visitor<Visit, N> &&`, neither overload would be the more constrained.
template <class Visit, std::size_t N>
concept stopping_visitor = visitor<Visit, N> && requires(Visit visit, const board<N>& queens) {
    { visit(queens) } -> std::same_as<bool>;
};

namespace checked {

template <std::size_t N, visitor<N> Visit>
constexpr void solve(Visit visit, board<N> queens = {}, std::size_t row = 0) {
    ::solve<N>(visit, queens, row);
}

/// Returns false once the visitor has.
template <std::size_t N, stopping_visitor<N> Visit>
constexpr bool solve(Visit visit, board<N> queens = {}, std::size_t row = 0) {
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
    checked::solve<6>([&all](const board<6>&) { ++all; });
    checked::solve<6>([&some](const board<6>&) { return ++some != 2; });
#ifdef NO_VISITOR
    checked::solve<6>([](int) {});
#endif
    std::printf("%d, then %d\n", all, some);
}

// It prints:
//   4, then 2
