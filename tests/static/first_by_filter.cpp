// Where the search gives up, first_solution takes the first row that the filter keeps.
#include <cstddef>

#include <nqueens/table.hpp>

namespace {

// The search learns this only in the last row, so it spends its budget on the first six columns.
struct starts_late {
    static constexpr nqueens::column_mask forbidden(std::size_t n,
                                                    const nqueens::any_placement& above) {
        return above.size() == n - 1 && above[0] < 6 ? ~nqueens::column_mask{0} : 0;
    }
};

// The mirror puts half of the plain table before the first solution that starts in column 6.
constexpr auto& plain = nqueens::solutions<12>;
static_assert(plain[plain.size() / 2 - 1][0] == 5);
static_assert(nqueens::first_solution<12, starts_late{}> == plain[plain.size() / 2]);

}  // namespace
