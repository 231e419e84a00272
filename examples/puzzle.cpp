// A puzzle level that the compiler proves to have one solution, and hints for its player.
#include <cstddef>
#include <iostream>

#include <nqueens/core.hpp>

constexpr nqueens::layout level("........",  //
                                "#.......",  //
                                "........",  //
                                "...Q....",  //
                                ".Q......",  //
                                "........",  //
                                "........",  //
                                "........");
static_assert(nqueens::solution_count<8, level> == 1, "a level must have exactly one solution");

void hint(const nqueens::layout& game) {
    if (const auto pair = nqueens::first_conflict(game)) {
        std::cout << "Rows " << pair->first.row << " and " << pair->second.row << " clash.\n";
        return;
    }
    const auto completions = nqueens::search(game.size(), game);
    const auto first = completions.begin();
    if (first == completions.end()) {
        std::cout << "Dead end.\n";
        return;
    }
    const nqueens::any_placement queens = *first;
    for (std::size_t row = 0; row < game.size(); ++row) {
        if (game.at(row, queens[row]) == nqueens::cell::queen) continue;
        std::cout << "Try row " << row << ", column " << int{queens[row]} << ".\n";
        return;
    }
    std::cout << "Solved.\n";
}

int main() {
    nqueens::layout game = level;
    hint(game.place(0, 4));
    hint(game.place(1, 5));
    hint(game.clear(1, 5).place(1, 7));
}

// It prints:
//   Try row 1, column 6.
//   Rows 0 and 1 clash.
//   Dead end.
