// expect: the layout is not N x N
#include <nqueens/core.hpp>

using namespace nqueens;

struct wrapper {
    static constexpr column_mask closed(std::size_t n, std::size_t row) {
        return layout(4).closed(n, row);
    }
};

const auto& table = solutions<8, wrapper{}>;
