// Holds one table, named by TABLE, and nothing else.
#include <nqueens/core.hpp>

#include "round_numbers.hpp"
#include "unnamed.hpp"

using namespace nqueens;

extern "C" const void* address() { return &TABLE; }
