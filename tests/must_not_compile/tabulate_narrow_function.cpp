// expect: nqueens: the function's parameter is too narrow
#include <cstddef>
#include <cstdint>

#include <nqueens/tabulate.hpp>

constexpr int entry(std::uint8_t at) { return at; }

const auto& table = nqueens::tabulate<257, entry>;
