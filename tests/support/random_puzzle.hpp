// Puzzles grown from a seed, the same at compile time and at run time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include <nqueens/layout.hpp>

#include "brute_force.hpp"

namespace random_puzzle {

struct dice {
    std::uint64_t state;

    constexpr std::size_t below(std::size_t limit) {
        state = (state * 6364136223846793005U) + 1442695040888963407U;
        return static_cast<std::size_t>(state >> 33) % limit;
    }
};

/// About `open` squares of each row are open. With four or five, about half have a solution.
constexpr nqueens::layout tight(std::size_t n, std::size_t open, std::uint64_t seed) {
    dice random{seed};
    nqueens::layout puzzle(n);
    for (std::size_t at = 0; at < n * n; ++at) {
        if (random.below(n) >= open) puzzle.block(at / n, at % n);
    }
    return puzzle;
}

/// The same puzzle for the brute force.
inline brute_force::puzzle plain_copy(const nqueens::layout& puzzle) {
    brute_force::puzzle copy{.size = static_cast<int>(puzzle.size())};
    for (std::size_t row = 0; row < puzzle.size(); ++row) {
        std::string& squares = copy.squares.emplace_back();
        for (std::size_t column = 0; column < puzzle.size(); ++column) {
            squares += static_cast<char>(puzzle.at(row, column));
        }
    }
    return copy;
}

}  // namespace random_puzzle
