// Imports, and includes nothing: the library's templates must find all that they need themselves.
import nqueens;

namespace {

using namespace nqueens;

struct off_the_diagonal {
    static constexpr column_mask forbidden(auto, const any_placement& above) {
        return 1U << above.size();
    }
};

/// Borrows its std::optional from the library, since it includes nothing.
struct counts {
    int n = 1;
    [[nodiscard]] constexpr bool done() const { return n > 8; }
    constexpr auto step() { return known_count(n++); }
};
static_assert(stepwise<counts> && count_of<counts> == 8);
static_assert(table_of<counts>[7] == 92 && *first_of<counts> == 1);

constexpr regions level("AABB", "AABB", "CCDD", "CCDD");

static_assert(solutions<10>.size() == 724 && solutions<3>.empty() && packed<8>[91][0] == 7);
static_assert(fundamental<8>.size() == 12 && boards<6>[0][0][1] == 'Q');
static_assert((*first_solution<14>)[1] == 2 && *known_count(14) == 365'596);
static_assert(solutions<5, toroidal, given(0, 0)>.size() == 2);
static_assert(solution_count<10, blocked(0, 0)> == 660 &&
              (*first_solution<12, given(11, 0)>)[11] == 0);
static_assert(solution_count<4, rooks, no_touching, level> == 2);
static_assert(rule<off_the_diagonal> && solution_count<6, off_the_diagonal{}> == 4);
static_assert(lookup(9).size() == 352 && dispatcher<10>::lookup(10).size() == 724);
static_assert(parse_layout(".#\nQ.").value() == layout(".#", "Q."));
static_assert(parse_regions("AABB\nAABB\nCCDD\nCCDD").value() == level);

}  // namespace

int main(int argc, char**) {
    const int n = 7 + argc;
    bool right = true;
    for (const auto queens : lookup(n)) right = right && is_solution(queens);
    for (const auto queens : search(n, blocked(0, 0))) {
        right = right && canonical(queens) <= queens && to_board(queens) == to_board(queens);
    }
    right = right && is_solution(construct_solution(n)) && is_solution(canonical({2, 0, 3, 1})) &&
            count_solutions(n, superqueens) == 0 && count_solutions(4, rooks, level) == 16 &&
            !validate(n) && !try_lookup(n + 2) && !first_conflict(layout(n).place(0, 0)) &&
            solve_n_queens(n).size() == total_n_queens(n) &&
            with_size(n, [](auto size) { return solution_count<size>; }) == 92;
    return right ? 0 : 1;
}
