// How do I build a table of my own?
#include <array>
#include <cstddef>
#include <cstdio>
#include <optional>

#include <nqueens/stepwise.hpp>
#include <nqueens/tabulate.hpp>

#include "classroom.hpp"

namespace {
constexpr std::size_t triangle(std::size_t side) { return side * (side + 1) / 2; }
}  // namespace
static_assert(nqueens::tabulate<1000, triangle>[100] == 5050);

using board = std::array<std::size_t, 8>;

struct classroom {
    static constexpr std::size_t steps_per_slice = 500;

    board queens{};
    std::size_t row = 0;

    [[nodiscard]] constexpr bool done() const { return queens[0] == 8; }

    constexpr std::optional<board> step() {
        const bool safe = is_safe(queens, row);
        const auto found = safe && row == 7 ? std::optional(queens) : std::nullopt;
        if (safe && row != 7) {
            queens[++row] = 0;  // go down
        } else {
            while (++queens[row] == 8 && row != 0) --row;  // go right, or back up
        }
        return found;
    }
};

inline constexpr auto& table = nqueens::table_of<classroom>;
static_assert(table.size() == 92);  // OEIS A000170

int main() { std::printf("%zu rows, ending %zu\n", table.size(), table.back()[0]); }

// It prints:
//   92 rows, ending 7
