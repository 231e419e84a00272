// The classroom solver, which several steps of the tour share.
#pragma once

#include <array>
#include <cstddef>

template <std::size_t N>
constexpr bool is_safe(const std::array<std::size_t, N>& queens, std::size_t row) {
    for (std::size_t above = 0; above < row; ++above) {
        const std::size_t gap = row - above;
        const std::size_t other = queens[above];
        const std::size_t column = queens[row];
        if (other == column || other + gap == column || column + gap == other) return false;
    }
    return true;
}

template <std::size_t N, class Visit>
constexpr void solve(Visit visit, std::array<std::size_t, N> queens = {}, std::size_t row = 0) {
    if (row == N) return visit(queens);
    for (queens[row] = 0; queens[row] < N; ++queens[row]) {
        if (is_safe(queens, row)) solve(visit, queens, row + 1);
    }
}

template <std::size_t N>
constexpr std::size_t count() {
    std::size_t found = 0;
    solve<N>([&found](const auto&) { ++found; });
    return found;
}
