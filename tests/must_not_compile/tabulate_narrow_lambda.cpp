// expect: nqueens: the function's parameter is too narrow
#include <cstddef>
#include <cstdint>

#include <nqueens/tabulate.hpp>

const auto& table = nqueens::tabulate<257, [](const std::int8_t& at) noexcept { return at; }>;
