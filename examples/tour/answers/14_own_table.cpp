// One loop over so many numbers is past both compilers' limits, and nobody knows the count before
// the search. So this is a job for table_of.
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>

#include <nqueens/stepwise.hpp>

struct automorphic {
    /// A thousand of these steps are too much for one evaluation.
    static constexpr std::size_t steps_per_slice = 50;

    std::uint64_t number = 0;  // the last that was tried
    std::uint64_t power = 10;  // the next power of ten above it

    [[nodiscard]] constexpr bool done() const { return number == 1'000'000; }

    /// A step gives at most one value, so it stops at the first that it finds.
    constexpr std::optional<std::uint64_t> step() {
        for (int tried = 0; tried != 1000 && !done(); ++tried) {
            if (++number == power) power *= 10;
            if (number * number % power == number) return number;
        }
        return std::nullopt;
    }
};

inline constexpr auto& table = nqueens::table_of<automorphic>;
static_assert(table.size() == 11 && table.back() == 890'625);  // OEIS A003226

int main() {
    for (const std::uint64_t number : table) std::printf("%u ", static_cast<unsigned>(number));
    std::puts("");
}

// It prints:
//   1 5 6 25 76 376 625 9376 90625 109376 890625
