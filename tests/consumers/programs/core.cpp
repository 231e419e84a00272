// Uses each part of the core, with nothing from a hosted library. Succeeds with status 0.
#ifndef SINGLE_HEADER
#include <nqueens/core.hpp>
#endif

int main(int argc, char**) {
    using namespace nqueens;
    const int n = 7 + argc;
    const auto at = static_cast<unsigned>(argc);
    layout level = parse_layout("....\n....\n....\n....").value();
    level.place(0, argc);

    const bool right =
        count_solutions(n) == solution_count<8> && packed<8>[at] == solutions<8>[1] &&
        known_count(n) == 92U && is_solution(*search(n, blocked(0, 0)).begin()) &&
        canonical(solutions<8>[at]) == fundamental<8>[1] &&
        to_board(solutions<8>[at])[at] == boards<8>[1][1] && count_solutions(4, level) == 1 &&
        !first_conflict(level, toroidal) && first_solution<5, toroidal> == solutions<5>[at - 1] &&
        count_solutions(n, superqueens) == 0 && !validate(n) &&
        is_solution(construct_solution(n)) &&
        count_solutions(4, rooks, no_touching, parse_regions("AABB\nAABB\nCCDD\nCCDD").value()) ==
            2;
    return right ? 0 : 1;
}
