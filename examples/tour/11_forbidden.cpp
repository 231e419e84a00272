// What does a constant evaluation forbid? Ask for a constant with a flag: -DTRY='squares(0)'
#include <cstdint>
#include <iostream>
#include <stdexcept>

#include "classroom.hpp"

void a_board_needs_a_row() { throw std::invalid_argument("a board needs a row"); }

constexpr int squares(int n) {
    if (n < 1) a_board_needs_a_row();
    return n * n;
}

constexpr std::int64_t sum_to(int last) {
    std::int64_t sum = 0;
    for (int number = 1; number <= last; ++number) sum += number;
    return sum;
}

constexpr int nest(int calls) { return calls == 1 ? 1 : 1 + nest(calls - 1); }

int score = 8;

static_assert(squares(8) == 64 && sum_to(100) == 5050 && nest(100) == 100);
#ifdef TRY
constexpr auto tried = TRY;
#endif

int main() {
    std::cout << squares(score) << ' ' << sum_to(300'001) << ' ' << nest(1000);  // fine at run time
    try {
        std::cout << squares(0);
    } catch (const std::invalid_argument& error) {
        std::cout << ", but " << error.what() << '\n';
    }
}

// It prints:
//   64 45000450001 1000, but a board needs a row
