// -DSLICED=source builds a table with table_of. -DWHOLE=source runs the same steps in one
// evaluation, which needs raised limits, and is told the size of the table beforehand.
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#ifdef SLICED
#include <nqueens/stepwise.hpp>
#endif

struct primes {
    static constexpr std::size_t count = 9592;
    unsigned next = 2;

    [[nodiscard]] constexpr bool done() const { return next == 100'000; }

    constexpr std::optional<unsigned> step() {
        const unsigned number = next++;
        for (unsigned divisor = 2; divisor * divisor <= number; ++divisor) {
            if (number % divisor == 0) return std::nullopt;
        }
        return number;
    }
};

template <class Source>
constexpr auto in_one_loop(Source source) {
    std::array<typename decltype(source.step())::value_type, Source::count> table{};
    for (std::size_t at = 0; !source.done();) {
        if (const auto value = source.step()) table[at++] = *value;
    }
    return table;
}

/// A step that does almost nothing, so that the cost of slicing has nowhere to hide.
struct trivial {
    static constexpr std::size_t count = 250'000;
    std::size_t next = 0;

    [[nodiscard]] constexpr bool done() const { return next == count; }
    constexpr std::optional<std::uint8_t> step() { return static_cast<std::uint8_t>(next++); }
};

/// Nobody would write a source for that, so its loop is the plain one.
constexpr auto in_one_loop(trivial) {
    std::array<std::uint8_t, trivial::count> table{};
    for (std::size_t at = 0; at != trivial::count; ++at) table[at] = static_cast<std::uint8_t>(at);
    return table;
}

#ifdef SLICED
static_assert(nqueens::count_of<SLICED> == SLICED::count);
const void* address() { return &nqueens::table_of<SLICED>; }
#elif defined(WHOLE)
extern constexpr auto table = in_one_loop(WHOLE{});
#endif
