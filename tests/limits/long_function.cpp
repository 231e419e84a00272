// The longest table of tabulate, and entries that together are far past every limit.
#include <cstddef>

#include <nqueens/tabulate.hpp>

constexpr double eighth(std::size_t at) { return static_cast<double>(at) / 8; }
static_assert(nqueens::tabulate<2'097'152, eighth>[2'097'144] == 262'143);

/// The last four take Clang 600,000 steps each.
constexpr std::size_t uneven(std::size_t at) {
    std::size_t sum = at;
    for (int turn = 0; turn < (at < 1020 ? 0 : 200'000); ++turn) {
        sum += 3;
        sum -= 1;
    }
    return sum;
}
static_assert(nqueens::tabulate<1024, uneven>[1023] == 401'023);
