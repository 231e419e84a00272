// A table of COUNT entries that can only be copied one by one.
#include <cstddef>

#include <nqueens/tabulate.hpp>

#ifndef COUNT
#define COUNT 1027
#endif

struct fixed_name {
    const char* const text;
};
constexpr fixed_name name(std::size_t) { return {"name"}; }
const auto& table = nqueens::tabulate<COUNT, name>;
static_assert(COUNT > 500'000 || *nqueens::tabulate<COUNT, name>[COUNT - 1].text == 'n');
