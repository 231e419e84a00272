#pragma once

#include <optional>

/// Long enough to take several slices, none of which may stay.
struct round_numbers {
    unsigned next = 0;
    [[nodiscard]] constexpr bool done() const { return next == 3000; }
    constexpr std::optional<unsigned> step() {
        return ++next % 100 == 0 ? std::optional(next) : std::nullopt;
    }
};

constexpr unsigned tens(std::size_t at) { return 10 * static_cast<unsigned>(at); }
