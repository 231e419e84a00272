// expect: 4312
#include <cstddef>

#include <nqueens/tabulate.hpp>

// Every entry from 8 * 539 on divides by zero. The error names the first, and no other.
constexpr std::size_t entry(std::size_t at) { return 5 / (at < 8 * 539 ? at + 1 : at - at); }

const auto& table = nqueens::tabulate<8192, entry>;
