// expect: nqueens: tabulate needs a count from 0 to 2,097,152
#include <cstddef>
#include <cstdint>

#include <nqueens/tabulate.hpp>

constexpr std::size_t entry(std::size_t at) { return at; }

const auto& table = nqueens::tabulate<-1, entry>;
