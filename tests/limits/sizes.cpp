// Every table from 1 to 12. The library's own static_asserts check the counts.
#include <cstddef>
#include <utility>

#include <nqueens/core.hpp>

using namespace nqueens;

template <std::size_t N>
constexpr bool tables_agree() {
    if constexpr (solutions<N>.empty()) {
        return packed<N>.empty() && fundamental<N>.empty() && boards<N>.empty() &&
               !first_solution<N>;
    } else {
        return is_solution(solutions<N>.back()) && packed<N>.back() == solutions<N>.back() &&
               fundamental<N>[0] == solutions<N>[0] && first_solution<N> == solutions<N>[0] &&
               boards<N>.back() == to_board(solutions<N>.back());
    }
}

static_assert([]<std::size_t... N>(std::index_sequence<N...>) {
    return (tables_agree<N + 1>() && ...);
}(std::make_index_sequence<12>{}));
