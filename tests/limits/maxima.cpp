// Every documented maximum, against the brute force. Succeeds with status 0.
#include <cstddef>
#include <utility>

#include <nqueens/nqueens.hpp>

#include "../support/brute_force.hpp"

using namespace nqueens;
using brute_force::copy_of;

static_assert(solution_count<13, toroidal> == 4524);  // OEIS A051906
// Nearly the whole table passes this filter.
static_assert(solutions<13, blocked(0, 0)>.front()[0] == 1 &&
              solutions<13, blocked(0, 0)>.back() == solutions<13>.back());

int main() {
    const brute_force::table expected = brute_force::solve({.size = 13});
    const bool tables = solution_count<13> == expected.size() &&
                        copy_of(solutions<13>) == expected && copy_of(packed<13>) == expected &&
                        copy_of(dispatcher<13>::lookup(13)) == expected &&
                        copy_of(fundamental<13>) == brute_force::only_least_images(expected);

    const bool firsts = []<std::size_t... N>(std::index_sequence<N...>) {
        return ((first_solution<N + 13> == *search(N + 13).begin() &&
                 is_solution(*search(N + 13).begin())) &&
                ...);
    }(std::make_index_sequence<9>{});
    return tables && firsts ? 0 : 1;
}
