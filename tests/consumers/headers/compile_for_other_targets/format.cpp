// std::format of a board, wherever there is <format>. Succeeds with status 0.
#include <format>

#include <nqueens/io.hpp>

int main() {
    const char* const wanted = ".Q..\n...Q\nQ...\n..Q.\n";
    const bool fixed = std::format("{}", nqueens::boards<4>[0]) == wanted;
    const bool any =
        std::format("{}", nqueens::to_board(nqueens::any_placement{1, 3, 0, 2})) == wanted;
    return fixed && any ? 0 : 1;
}
