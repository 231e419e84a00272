// The longest table of a user's own that the docs promise.
#include <cstdint>
#include <optional>

#include <nqueens/stepwise.hpp>

struct counting {
    std::uint32_t next = 0;
    [[nodiscard]] constexpr bool done() const { return next == 250'000; }
    constexpr std::optional<std::uint32_t> step() { return next++; }
};
static_assert(nqueens::table_of<counting>[249'999] == 249'999);
