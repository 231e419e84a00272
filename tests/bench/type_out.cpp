// Prints the table for n = 12 as C++. No way to compute that table can beat compiling this.
#include <cstdio>

#include <nqueens/search.hpp>

int main() {
    std::puts("#include <array>\n#include <cstdint>");
    std::puts("extern constexpr std::array<std::array<std::uint8_t, 12>, 14200> table{{");
    for (const auto& queens : nqueens::search(12)) {
        std::printf("{");
        for (const unsigned column : queens) std::printf("%u,", column);
        std::puts("},");
    }
    std::puts("}};");
}
