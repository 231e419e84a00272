// expect: nqueens: the last index does not fit
#include <cstddef>
#include <cstdint>

#include <nqueens/tabulate.hpp>

const auto& table = nqueens::tabulate<129, [](const std::int8_t& at) noexcept { return at; }>;
