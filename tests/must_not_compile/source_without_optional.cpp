// expect: .step()
#include <nqueens/stepwise.hpp>

struct bare {
    static constexpr bool done() { return true; }
    static constexpr int step() { return 1; }
};

const auto& table = nqueens::table_of<bare>;
