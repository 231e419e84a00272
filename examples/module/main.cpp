// How do many files share one search?
#include <cstdio>

import nqueens;

int main() {
    for (int n = 4; n <= 9; ++n) std::printf("%zu ", nqueens::lookup(n).size());
    std::printf("\n");
}

// It prints:
//   2 10 4 40 92 352
