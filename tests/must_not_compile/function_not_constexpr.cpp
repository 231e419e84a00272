// expect: function_not_constexpr.cpp:7:
#include <cstddef>

#include <nqueens/tabulate.hpp>

// The one error names this line.
inline std::size_t forgotten(std::size_t at) { return at; }

const auto& table = nqueens::tabulate<8192, forgotten>;
