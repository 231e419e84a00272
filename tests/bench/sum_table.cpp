// Prints the seconds that it takes to sum every column of every solution for n = 9. The argument
// says how: `rows` of lookup, or `solve` with bitmasks.
#include <bit>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include <nqueens/dispatch.hpp>

namespace {

unsigned by_lookup(unsigned n) {
    unsigned sum = 0;
    for (const auto queens : nqueens::lookup(n)) {
        for (const unsigned column : queens) sum += column;
    }
    return sum;
}

unsigned solve(unsigned all, unsigned columns, unsigned left, unsigned right, unsigned so_far) {
    if (columns == all) return so_far;
    unsigned sum = 0;
    for (unsigned open = all & ~(columns | left | right); open != 0; open &= open - 1) {
        const unsigned bit = open & -open;
        sum += solve(all, columns | bit, (left | bit) << 1, (right | bit) >> 1,
                     so_far + static_cast<unsigned>(std::countr_zero(bit)));
    }
    return sum;
}

unsigned by_solving(unsigned n) { return solve((1U << n) - 1, 0, 0, 0, 0); }

double seconds(unsigned (*way)(unsigned)) {
    // Volatile, so that the compiler can neither fold the call nor lift it from the loop.
    unsigned (*const volatile sum)(unsigned) = way;
    constexpr int calls = 2000;
    const auto start = std::chrono::steady_clock::now();
    for (int call = 0; call < calls; ++call) {
        if (sum(9) != 352 * 36) std::abort();
    }
    const auto end = std::chrono::steady_clock::now();
    return std::chrono::duration<double>(end - start).count() / calls;
}

}  // namespace

int main(int argc, char** argv) {
    const std::string_view way = argc == 2 ? argv[1] : "";
    if (way == "rows") {
        std::printf("%g\n", seconds(by_lookup));
    } else if (way == "solve") {
        std::printf("%g\n", seconds(by_solving));
    } else {
        return EXIT_FAILURE;
    }
}
