// Its names are also those of the tables, or of things in nqueens.
#pragma once

#include <cstddef>
#include <optional>

#include "parts/edited.hpp"

#define N 5

struct square {
    int next = 0;
    [[nodiscard]] constexpr bool done() const { return next == N; }
    constexpr std::optional<int> step() {
        const int root = next++;
        return -root * root;
    }
};

constexpr float half(std::size_t at) { return static_cast<float>(at) / 2; }
