// How does a board become a template argument?
#include <cstddef>
#include <iostream>
#include <string_view>

#include <nqueens/core.hpp>

struct picture {
    char squares[16]{};  // public, and owned: a string_view would not do

    constexpr explicit picture(std::string_view text) {
        for (std::size_t at = 0; at < 16; ++at) squares[at] = text.at(at);
    }
};

template <picture Board>
inline constexpr std::size_t queen_at = std::string_view(Board.squares, 16).find('Q');

static_assert(queen_at<picture(".Q..............")> == 1);

// nqueens::layout is such a type.
constexpr nqueens::layout level(".#..",  //
                                "....",  //
                                "....",  //
                                "....");
static_assert(nqueens::solution_count<4, level> == 1);

int main() {
    std::cout << queen_at<picture("......Q.........")> << ' ' << nqueens::boards<4, level>[0][0]
              << '\n';
}

// It prints:
//   6 ..Q.
