// Uses the parts that need Boost or a hosted library. Succeeds with status 0.
#include <sstream>

#include <nqueens/nqueens.hpp>

int main(int argc, char**) {
    using namespace nqueens;
    const int n = 7 + argc;
    std::ostringstream out;
    out << to_board(lookup(n)[0]);
    const bool right = out.str().starts_with(solve_n_queens(n)[0][0]) && !try_lookup(n + 2) &&
                       with_size(n, [](auto size) { return solution_count<size>; }) == 92;
    return right ? 0 : 1;
}
