// A quarter turn anticlockwise sends the queen at (row, column) to (n - 1 - column, row). The digit
// of row r is n - 1 - r places from the right, so her new digit is `column` places from the right.
#include <cstdint>
#include <cstdio>

using word = std::uint64_t;

constexpr word turn(word queens, unsigned n) {
    word turned = 0;
    for (word row = n; row-- != 0; queens >>= 4) turned |= row << 4 * (queens & 15);
    return turned;
}

static_assert(turn(0x02413, 5) == 0x24130);

int main() { std::printf("%05x\n", static_cast<unsigned>(turn(0x02413, 5))); }

// It prints:
//   24130
