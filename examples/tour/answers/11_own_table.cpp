// One loop over so many numbers is past both compilers' limits, and nobody knows the count before
// the search. So this is a job for table_of.
#include <cstdint>
#include <cstdio>
#include <optional>

#include <nqueens/stepwise.hpp>

struct automorphic {
    std::uint64_t number = 0;
    std::uint64_t power = 10;  // the least power of ten above `number`

    [[nodiscard]] constexpr bool done() const { return number == 500'000; }

    /// A step costs more than a turn of a loop, so each tries up to a hundred numbers.
    constexpr std::optional<std::uint64_t> step() {
        do {
            if (++number == power) power *= 10;
            if (number * number % power == number) return number;
        } while (number % 100 != 0);
        return std::nullopt;
    }
};

inline constexpr auto& table = nqueens::table_of<automorphic>;
static_assert(table.size() == 10 && table.back() == 109'376);  // OEIS A003226

int main() {
    for (const std::uint64_t number : table) std::printf("%u ", static_cast<unsigned>(number));
    std::puts("");
}

// It prints:
//   1 5 6 25 76 376 625 9376 90625 109376
