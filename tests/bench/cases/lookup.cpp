#include <cstddef>

#include <nqueens/dispatch.hpp>

std::size_t count(int n) { return nqueens::lookup(n).size(); }
