// A function for each kind of entry, and a source for table_of.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "note.h"

namespace {  // NOLINT(cert-dcl59-cpp): the manual asks for internal linkage

[[maybe_unused]] constexpr double eighth(std::size_t at) { return static_cast<double>(at) / 8; }
[[maybe_unused]] constexpr std::uint8_t level(std::size_t at) {
    return static_cast<std::uint8_t>(85 * at);
}

enum class suit : std::uint8_t { clubs, diamonds, hearts, spades };
[[maybe_unused]] constexpr suit suit_at(std::size_t at) { return static_cast<suit>(at % 4); }

enum class lamp : bool { off, on };
[[maybe_unused]] constexpr lamp lamp_at(std::size_t at) { return lamp{at % 3 == 0}; }

[[maybe_unused]] constexpr note note_at(std::size_t at) {
    return {static_cast<char>('A' + (at % 7)), static_cast<int>(440 + at)};
}

[[maybe_unused]] constexpr std::array<std::size_t, 2> row_at(std::size_t at) {
    return {at, at * at};
}

constexpr char alphabet[] = "abcdefg";
[[maybe_unused]] constexpr const char* tail_at(std::size_t at) { return &alphabet[at % 7]; }

/// The multiples of seven below 1,100, which takes two slices.
struct sevens {
    int next = 0;
    [[nodiscard]] constexpr bool done() const { return next == 1100; }
    constexpr std::optional<int> step() {
        const int number = next++;
        return number % 7 == 0 ? std::optional(number) : std::nullopt;
    }
};

}  // namespace
