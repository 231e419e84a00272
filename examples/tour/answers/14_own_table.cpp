// One loop over so many numbers is past both compilers' limits, and nobody knows the count before
// the search. So this is a job for table_of.
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>

#include <nqueens/stepwise.hpp>

constexpr bool ends_its_square(std::uint64_t number) {
    std::uint64_t power = 10;
    while (power <= number) power *= 10;
    return number * number % power == number;
}

struct automorphic {
    /// A thousand of these steps are too much for one of Clang's evaluations.
    static constexpr std::size_t steps_per_slice = 100;

    std::uint64_t number = 0;  // the last that was tried

    [[nodiscard]] constexpr bool done() const { return number == 500'000; }

    /// A step gives at most one value, so it stops at the first that it finds.
    constexpr std::optional<std::uint64_t> step() {
        for (int tried = 0; tried != 100 && !done(); ++tried) {
            if (ends_its_square(++number)) return number;
        }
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
