// The largest puzzles that the docs promise.
#include <cstddef>

#include <nqueens/core.hpp>

#include "../support/random_puzzle.hpp"

using namespace nqueens;

static_assert(solution_count<11, toroidal> == 88);               // OEIS A051906
static_assert(solution_count<12, superqueens> == 156);           // OEIS A051223
static_assert(solutions<8, rooks, no_touching>.size() == 5242);  // OEIS A002464

constexpr layout twelve_given("....................",  //
                              "..Q.................",  //
                              "....Q...............",  //
                              "....................",  //
                              "....................",  //
                              "............Q.......",  //
                              "....................",  //
                              "...........Q........",  //
                              ".................Q..",  //
                              "....................",  //
                              "................Q...",  //
                              "....................",  //
                              "...............Q....",  //
                              "..................Q.",  //
                              "....................",  //
                              ".........Q..........",  //
                              "....................",  //
                              ".............Q......",  //
                              ".....Q..............",  //
                              "..........Q.........");
static_assert(is_solution(solutions<20, twelve_given>.front()));
static_assert(is_solution(solutions<20, twelve_given>.back()));

/// The lower 22 rows of a known solution of the widest board: two staircases.
constexpr layout staircases() {
    layout puzzle(32);
    for (std::size_t row = 10; row < 32; ++row) {
        puzzle.place(row, row < 16 ? ((2 * row) + 15) % 32 : 31 - (((2 * (31 - row)) + 15) % 32));
    }
    return puzzle;
}
static_assert(first_solution<32, staircases()> == solutions<32, staircases()>.front());
static_assert(is_solution(solutions<32, staircases()>.back()));
static_assert(boards<32, staircases()>[0][31].find('Q') == 16);

// As tight as competition puzzles are, and far past the reach of the backtracker alone.
static_assert(is_solution(*first_solution<28, random_puzzle::tight(28, 7, 2)>));
