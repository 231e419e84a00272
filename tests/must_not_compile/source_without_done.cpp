// expect: paused.done()
#include <nqueens/stepwise.hpp>

struct unfinished {
    static constexpr std::optional<int> step() { return 1; }
};

const auto& table = nqueens::table_of<unfinished>;
