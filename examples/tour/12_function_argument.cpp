// How does any search become an exact array?
#include <array>
#include <cstddef>
#include <iostream>
#include <vector>

#include "classroom.hpp"

template <auto Fill>
constexpr auto exact_array() {
    constexpr std::size_t size = Fill().size();
    std::array<typename decltype(Fill())::value_type, size> exact{};
    std::size_t used = 0;
    for (const auto& value : Fill()) exact[used++] = value;
    return exact;
}

constexpr auto all_six = [] {
    std::vector<std::array<std::size_t, 6>> found;
    solve<6>([&found](const auto& queens) { found.push_back(queens); });
    return found;
};
constexpr auto table = exact_array<all_six>();

int main() { std::cout << table.size() << " rows, starting " << table[0][0] << '\n'; }

// It prints:
//   4 rows, starting 1
