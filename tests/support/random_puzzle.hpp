// Puzzles grown from a seed, the same at compile time and at run time.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#include <nqueens/layout.hpp>
#include <nqueens/regions.hpp>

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

/// `rows` rows, anywhere on the board, have only `columns` columns between them.
constexpr nqueens::layout crowded(std::size_t n, std::size_t rows, std::size_t columns,
                                  std::uint64_t seed) {
    dice random{seed};
    const auto pick = [&random, n](std::size_t count) {
        std::uint64_t chosen = 0;
        while (std::cmp_less(std::popcount(chosen), count)) chosen |= 1ULL << random.below(n);
        return chosen;
    };
    const std::uint64_t few_rows = pick(rows);
    const std::uint64_t few_columns = pick(columns);
    nqueens::layout puzzle(n);
    for (std::size_t at = 0; at < n * n; ++at) {
        if ((few_rows >> at / n & ~few_columns >> at % n & 1U) != 0) puzzle.block(at / n, at % n);
    }
    return puzzle;
}

/// Regions grown from n squares, each square joining a neighbour's at random. Many have no
/// solution.
constexpr nqueens::regions grown(std::size_t n, std::uint64_t seed) {
    dice random{seed};
    std::uint8_t region_of[32][32]{};
    bool joined[32][32]{};
    for (std::size_t count = 0; count < n * n;) {
        const std::size_t row = random.below(n);
        const std::size_t column = random.below(n);
        if (joined[row][column]) continue;
        const bool along = random.below(2) == 0;
        const std::size_t from_row = along ? row : row + (2 * random.below(2)) - 1;
        const std::size_t from_column = along ? column + (2 * random.below(2)) - 1 : column;
        const bool touches = from_row < n && from_column < n && joined[from_row][from_column];
        if (count >= n && !touches) continue;
        region_of[row][column] =
            count < n ? static_cast<std::uint8_t>(count) : region_of[from_row][from_column];
        joined[row][column] = true;
        ++count;
    }
    return {n, region_of};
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
