// expect: has_closed<
#include <nqueens/table.hpp>

using namespace nqueens;

struct mistaken {
    column_mask mask = 0;
    static constexpr column_mask forbidden(std::size_t, const any_placement&) { return 0; }
    constexpr column_mask closed(std::size_t, std::size_t) { return mask; }
};

static_assert(rule<mistaken>);
