// nm now shows packed<8> with 184 bytes, and no solutions<8>. The function has grown, to unpack.
#include <cstddef>
#include <cstdio>

#include <nqueens/packed.hpp>

int column_of(std::size_t solution, std::size_t row) { return nqueens::packed<8>[solution][row]; }

int main() { std::printf("%d, from %zu bytes\n", column_of(91, 0), sizeof nqueens::packed<8>); }

// It prints:
//   7, from 184 bytes
