// Rules as template arguments.
#include <array>

#include <nqueens/core.hpp>

using namespace std;
using namespace nqueens;

static_assert(rule<given> && rule<blocked> && rule<layout> && !rule<int>);

constexpr auto& nauck = solutions<8, given(4, 1), given(3, 3), blocked(1, 0)>;
static_assert(nauck.size() == 1 && nauck[0] == placement<8>{4, 6, 0, 3, 1, 7, 5, 2});
static_assert(first_solution<8, given(4, 1), given(3, 3)> == placement<8>{4, 0, 7, 3, 1, 6, 2, 5});
static_assert(boards<4, layout(".#..", "....", "....", "....")>[0][0] == "..Q.");
static_assert(solution_count<4, parse_layout("4\n0 1 0 0\n....\n....\n....").value()> == 1);
static_assert(solution_count<7, toroidal, given(6, 0)> == 4);

// Queens that attack each other are a puzzle with no solution, and no error.
static_assert(solutions<8, given(0, 0), given(7, 7)>.empty());
static_assert(!first_solution<8, given(0, 0), given(0, 1)>);
static_assert(solution_count<8, given(2, 2), blocked(2, 2)> == 0);
static_assert(solution_count<4, given(0, 1), given(0, 1)> == 1);
static_assert(first_conflict(layout("Q.", ".Q")) == conflict{{0, 0}, {1, 1}});

constexpr array levels{layout(4).place(0, 1), layout(6).place(5, 4)};
static_assert(solution_count<levels[0].size(), levels[0]> == 1);
static_assert(solution_count<levels[1].size(), levels[1]> == 1);

static_assert(solution_count<4, given(square{0, 1}), blocked(square{3, 3})> == 1);
static_assert(count_solutions(4, given({0, 1})) == 1);

namespace {

struct only_closed {
    static constexpr column_mask closed(size_t, size_t row) { return row == 0 ? 2 : 0; }
};
static_assert(rule<only_closed> && solution_count<4, only_closed{}> == 1);
static_assert(count_solutions(4, only_closed{}) == 1);

struct permissive {
    static constexpr column_mask forbidden(size_t, const any_placement&) { return 0; }
};

// A member that happens to have one of our names does not make a piece.
struct with_attacks : permissive {
    static constexpr unsigned change = 1;
    static constexpr column_mask attacks(size_t, size_t, size_t) { return ~column_mask{0}; }
};
static_assert(solution_count<8, with_attacks{}, given(0, 0)> == 4);

// A rule of the user's that is made from one of ours is still asked.
struct stricter : given {
    using given::given;
    static constexpr column_mask forbidden(size_t, const any_placement& above) {
        return above.size() == 1 ? 1U << 6 : 0;
    }
};
static_assert(solution_count<8, stricter(0, 0)> == 2);

struct wrapper {
    static constexpr column_mask forbidden(size_t n, const any_placement& above) {
        return decltype(toroidal)::forbidden(n, above);
    }
};
static_assert(solution_count<7, wrapper{}> == 28);

template <auto Inner>
struct forwards_both {
    static constexpr column_mask forbidden(size_t n, const any_placement& above) {
        return Inner.forbidden(n, above);
    }
    static constexpr column_mask closed(size_t n, size_t row) { return Inner.closed(n, row); }
};
static_assert(solution_count<8, forwards_both<given(0, 0)>{}> == 4);
static_assert(solution_count<8, forwards_both<blocked(0, 0)>{}> == 88);

// A member that is declared wrongly is an error, even when the other would do.
struct closed_not_const : permissive {
    constexpr column_mask closed(auto, auto) { return 0; }
};
struct closed_without_size : permissive {
    static constexpr column_mask closed(auto) { return 0; }
};
struct forbidden_not_const final : only_closed {
    constexpr column_mask forbidden(auto, const auto&) { return 0; }
};
class forbidden_is_private : public only_closed {
    [[maybe_unused]] static constexpr column_mask forbidden(size_t, const any_placement&) {
        return 0;
    }
};
struct not_copyable : permissive {
    not_copyable(not_copyable&&) = default;
    not_copyable& operator=(not_copyable&&) = default;
};
struct nothing {};
static_assert(!rule<closed_not_const> && !rule<closed_without_size> && !rule<forbidden_not_const>);
static_assert(!rule<forbidden_is_private> && !rule<not_copyable> && !rule<nothing>);

}  // namespace
