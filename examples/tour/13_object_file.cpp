// What is left in the object file?
#include <cstddef>
#include <cstdio>

#include <nqueens/table.hpp>

int column_of(std::size_t solution, std::size_t row) {
    return nqueens::solutions<8>[solution][row];
}

int main() { std::printf("%d\n", column_of(91, 0)); }

// It prints:
//   7
