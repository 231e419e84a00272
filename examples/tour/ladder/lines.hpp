// What all four rungs share: the board, and one bit for each of its lines.
#pragma once

#include <array>
#include <cstdint>

#ifndef SIZE
#define SIZE 9
#endif
constexpr unsigned n = SIZE;
constexpr unsigned room = 15'000;  // for solutions, of which n = 12 has 14,200
using board = std::array<std::uint8_t, n>;

// A line is a column or a diagonal, and its bit is 1 while no queen stands on it. There is room for
// 13 columns. Moving a square right moves each of its three bits right:
//     falling diagonal    bit 12 - column + row
//     rising diagonal     bit 12 - column + 37 - row
//     column              bit 12 - column + 51
using line_set = std::uint64_t;
constexpr line_set column_0 = 1U << 12;
constexpr line_set whole_row = (2 * column_0) - (2 * column_0 >> n);
constexpr line_set all_free = whole_row << 51 | ((line_set{1} << 51) - 1);

/// The three lines through the row's first square. Shift them right to get those of any other.
constexpr line_set lines_of(unsigned row) {
    return column_0 << row | column_0 << (37 - row) | column_0 << 51;
}

/// A square is open if its three lines are free. Three shifts test the whole row.
constexpr line_set open_squares(line_set free, unsigned row) {
    return free >> 51 & free >> row & free >> (37 - row);
}
