// LeetCode 51 and 52. The compiler has solved every size before the first call.
#include <iostream>
#include <string>
#include <vector>

#include <nqueens/leetcode.hpp>

// NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static)
class Solution {
public:
    std::vector<std::vector<std::string>> solveNQueens(int n) { return nqueens::solve_n_queens(n); }
    int totalNQueens(int n) { return static_cast<int>(nqueens::total_n_queens(n)); }
};
// NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)

int main() {
    Solution solution;
    for (const auto& board : solution.solveNQueens(4)) {
        for (const std::string& row : board) std::cout << row << ' ';
        std::cout << "/ ";
    }
    std::cout << solution.totalNQueens(9) << '\n';
}

// It prints:
//   .Q.. ...Q Q... ..Q. / ..Q. Q... ...Q .Q.. / 352
