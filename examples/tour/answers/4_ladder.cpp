// A quarter turn anticlockwise sends the queen at (row, column) to (n - 1 - column, row). The digit
// of row r is n - 1 - r places from the right, so her new digit is `column` places from the right.
#include <cstdint>
#include <cstdio>

using word = std::uint64_t;

constexpr word rotate(word queens, unsigned n) {
    word turned = 0;
    for (word row = n; row-- != 0; queens >>= 4) turned |= row << 4 * (queens & 15);
    return turned;
}

static_assert(rotate(0x04752613, 8) == 0x25317460);
static_assert(rotate(0x863175024, 9) == 0x041582736);
static_assert(rotate(0x041582736, 9) == 0x468317520);  // nine digits need more than 32 bits

int main() { std::printf("%x\n", static_cast<unsigned>(rotate(0x04752613, 8))); }

// It prints:
//   25317460
