// -DSLICED=function builds its table with tabulate, and -DWHOLE=function with one loop, which needs
// raised limits. Both need -DCOUNT.
#include <array>
#include <cstddef>
#include <cstdint>

#ifdef SLICED
#include <nqueens/tabulate.hpp>
#endif

constexpr std::uint8_t trivial(std::size_t at) { return static_cast<std::uint8_t>(at); }

/// The product of the index's two bytes in GF(256), as AES defines it.
constexpr std::uint8_t product(std::size_t at) {
    std::size_t sum = 0;
    for (std::size_t a = at >> 8, b = at & 255; b != 0; b >>= 1) {
        if ((b & 1) != 0) sum ^= a;
        a = a << 1 ^ (a >= 128 ? 0x11B : 0);
    }
    return static_cast<std::uint8_t>(sum);
}

constexpr std::array<std::uint8_t, 256> row_of_products(std::size_t a) {
    std::array<std::uint8_t, 256> row{};
    for (std::size_t b = 0; b != 256; ++b) row[b] = product(a << 8 | b);
    return row;
}

/// The sum of the divisors of 8n, the slow way. Later entries are far heavier.
constexpr std::size_t heavy(std::size_t n) {
    std::size_t sum = 0;
    for (std::size_t divisor = 1; divisor <= 8 * n; ++divisor) {
        if (8 * n % divisor == 0) sum += divisor;
    }
    return sum;
}

#if defined(SLICED)
const void* address() { return &nqueens::tabulate<COUNT, SLICED>; }
#elif defined(WHOLE)
constexpr auto in_one_loop() {
    std::array<decltype(WHOLE(0)), COUNT> table{};
    for (std::size_t at = 0; at != COUNT; ++at) table[at] = WHOLE(at);
    return table;
}
extern constexpr auto table = in_one_loop();
#endif
