// How do constexpr, consteval and constinit differ?
#include <cstddef>
#include <iostream>

#include "classroom.hpp"

consteval std::size_t count_five() { return count<5>(); }  // can only run in the compiler

constexpr std::size_t six = count<6>();      // computed by the compiler, and constant
constinit std::size_t score = count_five();  // computed by the compiler, and free to change
static_assert(six == 4);

int main() {
    score += count<8>();  // an ordinary call, made at run time
    std::cout << six << ' ' << score << '\n';
}

// It prints:
//   4 102
