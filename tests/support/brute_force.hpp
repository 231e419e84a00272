// The tests' own solver. It includes nothing of the library, and uses no masks and no symmetry.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <vector>

namespace brute_force {

using columns = std::vector<int>;
using table = std::vector<columns>;

struct puzzle {
    int size = 0;
    std::vector<std::string> squares{};  // rows of Q, # and ., or none for an open board
    bool wraps = false;
    bool knights = false;
    bool diagonals = true;
    bool kings = false;
    std::vector<std::string> regions{};  // one character a square, or none

    [[nodiscard]] bool attack(int rows_apart, int columns_apart) const {
        if (rows_apart == 0 || columns_apart == 0) return true;
        if (rows_apart == columns_apart && (diagonals || wraps)) return true;
        if (kings && rows_apart == 1 && columns_apart == 1) return true;
        if (wraps && rows_apart == size - columns_apart) return true;
        return knights && rows_apart * columns_apart == 2;
    }

    [[nodiscard]] bool allows(const columns& above, int column) const {
        const std::size_t row = above.size();
        if (!squares.empty()) {
            for (int other = 0; other < size; ++other) {
                const char square = squares[row][static_cast<std::size_t>(other)];
                if (square == (other == column ? '#' : 'Q')) return false;
            }
        }
        for (std::size_t at = 0; at < row; ++at) {
            if (attack(static_cast<int>(row - at), std::abs(above[at] - column))) return false;
            if (!regions.empty() && region(at, above[at]) == region(row, column)) return false;
        }
        return true;
    }

    [[nodiscard]] char region(std::size_t row, int column) const {
        return regions[row][static_cast<std::size_t>(column)];
    }
};

inline void extend(const puzzle& rules, columns& queens, table& found) {
    if (std::ssize(queens) == rules.size) {
        found.push_back(queens);
        return;
    }
    for (int column = 0; column < rules.size; ++column) {
        if (!rules.allows(queens, column)) continue;
        queens.push_back(column);
        extend(rules, queens, found);
        queens.pop_back();
    }
}

inline table solve(const puzzle& rules) {
    columns queens;
    table found;
    extend(rules, queens, found);
    return found;
}

inline columns least_image(const columns& queens) {
    const int last = static_cast<int>(queens.size()) - 1;
    columns least = queens;
    for (unsigned symmetry = 0; symmetry < 8; ++symmetry) {
        columns image(queens.size());
        for (int row = 0; row <= last; ++row) {
            int y = row;
            int x = queens[static_cast<std::size_t>(row)];
            if ((symmetry & 1U) != 0) x = last - x;
            if ((symmetry & 2U) != 0) y = last - y;
            if ((symmetry & 4U) != 0) std::swap(x, y);
            image[static_cast<std::size_t>(y)] = x;
        }
        least = std::min(least, image);
    }
    return least;
}

inline table only_least_images(table all) {
    std::erase_if(all, [](const columns& queens) { return least_image(queens) != queens; });
    return all;
}

/// Any of the library's ranges of placements, in the form above.
template <class Range>
table copy_of(const Range& placements) {
    table copy;
    for (const auto& queens : placements) copy.emplace_back(queens.begin(), queens.end());
    return copy;
}

}  // namespace brute_force
