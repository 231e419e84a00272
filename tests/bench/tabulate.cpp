// -DSLICED=function builds its table with tabulate, and -DWHOLE=function with one loop, which needs
// raised limits. Both need -DCOUNT.
#include <array>
#include <cstddef>
#include <cstdint>

#ifdef SLICED
#include <nqueens/tabulate.hpp>
#endif

constexpr std::uint8_t trivial(std::size_t at) { return static_cast<std::uint8_t>(at); }

class ticks {
public:
    ticks() = default;
    constexpr explicit ticks(std::size_t count) : count_(count) {}
    [[nodiscard]] constexpr std::size_t count() const { return count_; }

private:
    std::size_t count_ = 0;
};
constexpr ticks private_data(std::size_t at) { return ticks(at); }

struct names {
    const char* both[2];
};
constexpr names pointers(std::size_t at) { return at < 100 ? names{{"a", "b"}} : names{}; }

/// The sum of the divisors of 8n, the slow way. Later entries are far heavier.
constexpr std::size_t heavy(std::size_t n) {
    std::size_t sum = 0;
    for (std::size_t divisor = 1; divisor <= 8 * n; ++divisor) {
        if (8 * n % divisor == 0) sum += divisor;
    }
    return sum;
}

#ifdef SLICED
const void* address() { return &nqueens::tabulate<COUNT, SLICED>; }
#elif defined(WHOLE)
constexpr auto in_one_loop() {
    std::array<decltype(WHOLE(0)), COUNT> table{};
    for (std::size_t at = 0; at != COUNT; ++at) table[at] = WHOLE(at);
    return table;
}
extern constexpr auto table = in_one_loop();
#endif
