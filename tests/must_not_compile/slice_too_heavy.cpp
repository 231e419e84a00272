// expect: give the source a smaller static constexpr steps_per_slice
// errors: 2
#include <nqueens/stepwise.hpp>

struct heavier_and_heavier {
    unsigned taken = 0;
    constexpr bool done() const { return taken == 9000; }
    constexpr std::optional<unsigned> step() {
        while (taken > 2500) ++taken;
        return taken++;
    }
};

const auto& table = nqueens::table_of<heavier_and_heavier>;
