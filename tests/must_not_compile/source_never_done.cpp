// expect: max_steps
#include <nqueens/stepwise.hpp>

struct endless {
    static constexpr std::size_t max_steps = 2500;
    static constexpr bool done() { return false; }
    static constexpr std::optional<int> step() { return 1; }
};

const auto& table = nqueens::table_of<endless>;
