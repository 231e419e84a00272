// Searches a board with no rules: `list N`, `first N` or `count N`. What it prints depends on every
// solution found and on their order, so two builds can be held against each other.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>
#include <string_view>

#include <nqueens/search.hpp>

int main(int argc, char** argv) {
    if (argc != 3) return EXIT_FAILURE;
    const std::string_view task = argv[1];
    const int size = std::stoi(argv[2]);

    std::uint64_t answer = 0;
    if (task == "count") {
        answer = nqueens::count_solutions(size);
    } else {
        for (const auto& queens : nqueens::search(size)) {
            for (const unsigned column : queens) answer = (answer * 33) + column;
            if (task == "first") break;
        }
    }
    std::cout << answer << '\n';
}
