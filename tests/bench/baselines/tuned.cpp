// Baseline: the bitmask solver as an expert would tune it for the evaluator. It is told the count,
// so it searches once. It searches half of the tree, and writes each find and its mirror image. It
// keeps to built-in arrays and calls nothing but itself. SIZE is from 4 to 13.
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

constexpr std::size_t counts_from_4[] = {2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712};

// Enumerators, because Clang reads a constexpr variable anew on every use.
// NOLINTNEXTLINE(performance-enum-size)
enum : unsigned {
    count = counts_from_4[SIZE - 4],
    board = (1U << SIZE) - 1,
    left = (1U << SIZE / 2) - 1
};

struct search {
    std::uint8_t rows[count][SIZE]{};
    std::uint8_t path[SIZE]{};
    unsigned front = 0;
    unsigned back = count - 1;

    // `open` is not empty.
    constexpr void descend(int row, unsigned open, unsigned columns, unsigned rise, unsigned fall) {
        if (row == SIZE - 1) {
            path[row] = static_cast<std::uint8_t>(__builtin_ctz(open));
            for (int at = 0; at != SIZE; ++at) {
                rows[back][at] = static_cast<std::uint8_t>(SIZE - 1 - (rows[front][at] = path[at]));
            }
            ++front;
            --back;
        } else {
            do {
                const unsigned bit = open & -open;
                if (const unsigned next =
                        board & ~(columns | bit | (rise | bit) >> 1 | (fall | bit) << 1)) {
                    path[row] = static_cast<std::uint8_t>(__builtin_ctz(bit));
                    descend(row + 1, next, columns | bit, (rise | bit) >> 1, (fall | bit) << 1);
                }
            } while (open &= open - 1);
        }
    }
};

constexpr auto solve() {
    search half;
    half.descend(0, left, 0, 0, 0);
    if (SIZE % 2 != 0) {  // under a top queen in the middle, the second row picks the half
        const unsigned middle = left + 1;
        half.path[0] = SIZE / 2;
        half.descend(1, left >> 1, middle, middle >> 1, middle << 1);
    }
    return std::bit_cast<std::array<std::array<std::uint8_t, SIZE>, count>>(half.rows);
}

extern constexpr auto table = solve();
