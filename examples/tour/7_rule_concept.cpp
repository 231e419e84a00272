// How does a concept make a rule?
#include <cstddef>
#include <iostream>

#include <nqueens/core.hpp>

/// Queens in neighbouring rows stand at most `reach` columns apart.
struct short_steps {
    unsigned reach;

    [[nodiscard]] constexpr nqueens::column_mask forbidden(
        std::size_t, const nqueens::any_placement& above) const {
        if (above.empty()) return 0;
        const nqueens::column_mask queen = 1U << above[above.size() - 1];
        nqueens::column_mask allowed = 0;
        for (unsigned step = 1; step <= reach; ++step) allowed |= queen << step | queen >> step;
        return ~allowed;
    }
};
static_assert(nqueens::rule<short_steps>);

int main() {
    std::cout << nqueens::solution_count<8, short_steps{5}> << ' '     // by the compiler
              << nqueens::count_solutions(8, short_steps{5}) << '\n';  // now
}

// It prints:
//   16 16
