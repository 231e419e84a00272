// Every documented maximum, against the brute force. Succeeds with status 0.
#include <cstddef>
#include <utility>

#include <nqueens/nqueens.hpp>

#include "../support/brute_force.hpp"

using namespace nqueens;
using brute_force::copy_of;

#ifdef FEW  // for clang-tidy, which takes minutes to visit the largest tables
constexpr std::size_t largest = 5;
#else
constexpr std::size_t largest = 13;
static_assert(solution_count<13, toroidal> == 4524);  // OEIS A051906
#endif

// Nearly the whole table passes this filter.
static_assert(solutions<largest, blocked(0, 0)>.front()[0] == 1 &&
              solutions<largest, blocked(0, 0)>.back() == solutions<largest>.back());

int main() {
    const brute_force::table expected = brute_force::solve({.size = largest});
    const bool tables = solution_count<largest> == expected.size() &&
                        copy_of(solutions<largest>) == expected &&
                        copy_of(packed<largest>) == expected &&
                        copy_of(dispatcher<largest>::lookup(largest)) == expected &&
                        copy_of(fundamental<largest>) == brute_force::only_least_images(expected);

    const bool firsts = []<std::size_t... N>(std::index_sequence<N...>) {
        return ((first_solution<N + largest> == *search(N + largest).begin() &&
                 is_solution(*search(N + largest).begin())) &&
                ...);
    }(std::make_index_sequence<9>{});
    return tables && firsts ? 0 : 1;
}
