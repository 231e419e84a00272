// The answers to LeetCode's problems 51 and 52, in the form that they ask for.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <nqueens/board.hpp>
#include <nqueens/dispatch.hpp>

namespace nqueens::inline NQUEENS_ERROR_MODE {

/// Every solution as rows of 'Q' and '.', for n from 1 to 9. Throws std::out_of_range.
template <detail::integer Size>
[[nodiscard]] std::vector<std::vector<std::string>> solve_n_queens(Size n) {
    const table_view table = nqueens::lookup(n);
    std::vector<std::vector<std::string>> all;
    all.reserve(table.size());
    for (const auto queens : table) {
        const any_board rows = to_board(queens);
        all.emplace_back(rows.begin(), rows.end());
    }
    return all;
}

/// How many there are, with no strings built.
template <detail::integer Size>
[[nodiscard]] constexpr std::size_t total_n_queens(Size n) {
    return nqueens::lookup(n).size();
}

}  // namespace nqueens::inline NQUEENS_ERROR_MODE
