// These squares do not depend on the queens above, so `closed` will do.
#include <cstddef>
#include <cstdio>

#include <nqueens/table.hpp>

struct off_the_diagonals {
    static constexpr nqueens::column_mask closed(std::size_t n, std::size_t row) {
        return 1U << row | 1U << (n - 1 - row);
    }
};
static_assert(nqueens::rule<off_the_diagonals>);

int main() { std::printf("%zu\n", nqueens::solution_count<8, off_the_diagonals{}>); }

// It prints:
//   12
