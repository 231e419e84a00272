// A level of the Queens game: one queen in each row, column and region, and no two touching. The
// compiler proves that it has one solution, and the program holds only the answer.
#include <cstddef>
#include <iostream>

#include <nqueens/core.hpp>

using nqueens::no_touching;
using nqueens::rooks;

constexpr nqueens::regions level("AAABBCCC",  //
                                 "AAABDDCC",  //
                                 "AAABDDCC",  //
                                 "AEEFFFFF",  //
                                 "EEEGGGGF",  //
                                 "EEEGGGHH",  //
                                 "EEGGGHHH",  //
                                 "EEGGHHHH");

// `rooks` takes the queens' diagonals away, and `no_touching` puts back one step of each.
inline constexpr auto& answers = nqueens::solutions<8, rooks, no_touching, level>;
static_assert(answers.size() == 1, "a level must have exactly one solution");

int main() {
    for (std::size_t row = 0; row < level.size(); ++row) {
        for (std::size_t column = 0; column < level.size(); ++column) {
            const char region = static_cast<char>('a' + level.at(row, column));
            std::cout << (answers[0][row] == column ? 'Q' : region);
        }
        std::cout << '\n';
    }
}

// It prints:
//   aaaQbccc
//   aaabddQc
//   aaabQdcc
//   Qeefffff
//   eeeggggQ
//   eQeggghh
//   eegggQhh
//   eeQghhhh
