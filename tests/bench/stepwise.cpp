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

/// A step that does almost nothing, so that the cost of slicing has nowhere to hide.
struct gamma_curve {
    static constexpr std::size_t count = 65'536;
    std::uint32_t next = 0;

    [[nodiscard]] constexpr bool done() const { return next == count; }

    constexpr std::optional<std::uint16_t> step() {
        const std::uint32_t level = next++;
        return static_cast<std::uint16_t>(level * level / 65'535);
    }
};

template <class Source>
constexpr auto in_one_evaluation() {
    Source source;
    std::array<typename decltype(source.step())::value_type, Source::count> table{};
    auto* const out = table.data();
    for (std::size_t at = 0; !source.done();) {
        if (const auto value = source.step()) out[at++] = *value;
    }
    return table;
}

#if defined(SLICED)
static_assert(nqueens::count_of<SLICED> == SLICED::count);
const void* address() { return &nqueens::table_of<SLICED>; }
#elif defined(WHOLE)
extern constexpr auto table = in_one_evaluation<WHOLE>();
#endif
