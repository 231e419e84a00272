// The longest table of a user's own that the docs promise.
#include <cstdint>
#include <cstdlib>
#include <optional>

#include <nqueens/stepwise.hpp>

#ifndef COUNT
#define COUNT 1'000'000
#endif

struct counting {
    static constexpr std::uint64_t max_steps = COUNT;
    std::uint32_t next = 0;
    [[nodiscard]] constexpr bool done() const { return next == COUNT; }
    constexpr std::optional<std::uint32_t> step() {
        if (next == 1'001'000) std::abort();  // the slice before passed the limit, and was the last
        return next++;
    }
};
const auto& table = nqueens::table_of<counting>;
static_assert(COUNT > 1'000'000 || nqueens::table_of<counting>[COUNT - 1] == COUNT - 1);
