// A table of your own, with no queens in it: the primes below 2^17.
//
// As one constexpr loop this is too long for both GCC and Clang: compile with
// -DIN_ONE_PIECE to see. table_of runs the same loop in slices.
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <optional>

#include <nqueens/stepwise.hpp>

constexpr bool is_prime(std::uint32_t number) {
    for (std::uint32_t divisor = 2; divisor * divisor <= number; ++divisor) {
        if (number % divisor == 0) return false;
    }
    return true;
}

struct primes {
    std::uint32_t next = 2;

    [[nodiscard]] constexpr bool done() const { return next == 131'072; }

    constexpr std::optional<std::uint32_t> step() {
        const std::uint32_t number = next++;
        if (!is_prime(number)) return std::nullopt;
        return number;
    }
};

constexpr auto& table = nqueens::table_of<primes>;
static_assert(table.size() == 12'251);  // OEIS A007053

#ifdef IN_ONE_PIECE
constexpr std::size_t count_in_one_piece() {
    std::size_t count = 0;
    for (primes source; !source.done();) count += source.step() ? 1 : 0;
    return count;
}
static_assert(count_in_one_piece() == table.size());
#endif

int main() { std::cout << table.size() << " primes, up to " << table.back() << '\n'; }

// It prints:
//   12251 primes, up to 131071
