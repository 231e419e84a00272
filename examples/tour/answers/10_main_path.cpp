// The variable is `least_images`. Each of its words has four turns, and each turn a mirror image.
// That makes 96, but one solution is symmetric. The set drops its repeats, as word_set does.
#include <cstddef>
#include <iostream>
#include <set>

#include <nqueens/detail/table/builder.hpp>

namespace library = nqueens::detail;

int main() {
    const auto& classes = library::least_images<8>;
    std::set<library::word> all;
    for (std::size_t at = 0; at != classes.count; ++at) {
        library::word queens = classes.words[at];
        for (int turn = 0; turn != 4; ++turn, queens = library::digits<8>::rotate(queens)) {
            all.insert(queens);
            all.insert(0x77777777 - queens);
        }
    }
    std::cout << classes.count << " classes give " << all.size() << " boards\n";
}

// It prints:
//   12 classes give 92 boards
