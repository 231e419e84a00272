// Reads large tables as a user would.
#include <cstddef>

#include <nqueens/core.hpp>
#include <nqueens/dispatch.hpp>

#include "round_numbers.hpp"

using namespace nqueens;

extern "C" const void* address();

[[gnu::visibility("default")]] std::size_t read(std::size_t at) {
    std::size_t sum = with_size(at, [](auto n) { return solution_count<n>; });
    for (const auto queens : lookup(at)) sum += queens[0];
    for (const auto& queens : solutions<10>) sum += queens[at];
    for (const auto queens : packed<10>) sum += queens[at];
    for (const unsigned number : table_of<round_numbers>) sum += number;
    return sum + boards<10>[at][at].find('Q') + fundamental<10>[at][at] +
           known_count(at).value_or(0) + solutions<7, toroidal>[at][at];
}

int main() { return address() == &TABLE && read(4) != 0 ? 0 : 1; }
