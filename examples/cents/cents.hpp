// A synthesiser's tuning table: the frequency ratio of each cent, or 1/1200 of an octave.
#pragma once

#include <cstddef>

#include <nqueens/tabulate.hpp>

/// 2 to the power of step / 1200, by the series of exp: std::pow is not constexpr in C++20.
static constexpr double cent(std::size_t step) {
    const double exponent = 0.6931471805599453 * static_cast<double>(step) / 1200;
    double sum = 1;
    for (int term = 20; term != 0; --term) sum = 1 + (sum * exponent / term);
    return sum;
}

constexpr double tritone = nqueens::tabulate<1200, cent>[600];  // two make an octave
static_assert(tritone * tritone > 2 - 1e-15 && tritone * tritone < 2 + 1e-15);
