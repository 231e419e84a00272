// Leaves the number of rows of a table in the object file, as text for nqueens_add_table to read.
#include <array>
#include <cstddef>

#include <nqueens/table.hpp>

namespace {

#ifdef NQUEENS_TABLE_FUNDAMENTAL
constexpr std::size_t count = nqueens::fundamental<NQUEENS_TABLE_SIZE>.size();
#else
constexpr std::size_t count = nqueens::solution_count<NQUEENS_TABLE_SIZE>;
#endif

constexpr std::array<char, 24> describe(std::size_t number) {
    std::array<char, 24> text{"nqueens count 000000000"};
    for (std::size_t at = text.size() - 2; number != 0; number /= 10, --at) {
        text[at] = static_cast<char>('0' + (number % 10));
    }
    return text;
}

}  // namespace

extern constexpr std::array<char, 24> nqueens_count_text = describe(count);
