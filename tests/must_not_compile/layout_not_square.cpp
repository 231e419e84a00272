// expect: it needs as many rows as columns
#include <nqueens/layout.hpp>

using namespace nqueens;

constexpr layout level("...", "...");
