// An 8-sample anti-aliasing pattern. No two samples of a queens solution share a row, a column or
// a diagonal, so an edge at any of those angles crosses them one at a time.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>

#include <nqueens/table.hpp>

using pattern = nqueens::placement<8>;

/// Lower is more even: samples repel each other, also across the edge into the next pixel.
constexpr int crowding(const pattern& samples) {
    const auto apart = [](int gap) { return std::min((gap + 8) % 8, (8 - gap) % 8); };
    int energy = 0;
    for (std::size_t a = 0; a < 8; ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const int x = apart(samples[a] - samples[b]);
            const int y = apart(static_cast<int>(a - b));
            energy += 10'000 / ((x * x) + (y * y));
        }
    }
    return energy;
}

/// Turning or mirroring changes no distance, so the twelve fundamental solutions are enough.
constexpr pattern best = std::ranges::min(nqueens::fundamental<8>, {}, crowding);

/// One byte a sample, four samples a word: x in the low four bits and y in the high four, in
/// sixteenths of a pixel.
constexpr std::array<std::uint32_t, 2> pack(const pattern& samples) {
    std::array<std::uint32_t, 2> words{};
    for (std::uint32_t row = 0; row < 8; ++row) {
        const std::uint32_t x = (2U * samples[row]) + 1;
        const std::uint32_t y = (2U * row) + 1;
        words[row / 4] |= (x | y << 4U) << (row % 4 * 8);
    }
    return words;
}

constexpr std::array<std::uint32_t, 2> sample_locations = pack(best);  // all that is stored

int main() { std::printf("%08x %08x\n", sample_locations[0], sample_locations[1]); }

// It prints:
//   755f3b13 f9ddb791
