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
