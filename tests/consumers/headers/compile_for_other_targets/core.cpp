// Every part of the core, in constant expressions and as code. It is compiled, and never run.
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include <nqueens/core.hpp>

using namespace nqueens;

static_assert(solution_count<5> == 10 && solutions<9>.back()[0] == 8 &&
              fundamental<9>.size() == 46);
static_assert(packed<9>.back() == solutions<9>.back() && packed<5>[3] == solutions<5>[3]);
static_assert(boards<4>[0][0] == ".Q.." && canonical(solutions<4>[1]) == solutions<4>[0]);
static_assert(is_solution(*first_solution<17>));  // past the 16 bits of an int
static_assert(known_count(27) == 234'907'967'154'122'528U);
static_assert(is_solution(construct_solution(40)) && construct_solution(30'000U).size() == 30'000U);

struct off_the_diagonal {
    static constexpr column_mask closed(std::size_t /*n*/, std::size_t row) {
        return column_mask{1} << row;
    }
};
static_assert(solution_count<6, off_the_diagonal{}> == 4);
static_assert(solutions<8, given(0, 0), blocked(1, 4)>.size() == 3);
static_assert(solution_count<7, toroidal> == 28 && solution_count<10, superqueens> == 4);
static_assert(solution_count<6, rooks, no_touching> == 90);
static_assert(solutions<4, layout("..Q.", "....", "....", "#...")>.size() == 1);
static_assert(solution_count<4, rooks, no_touching, regions("AABB", "AABB", "CCDD", "CCDD")> == 2);
static_assert(parse_layout("| ♛ | . |\n| . | # |\n").value() == layout("Q.", ".#"));
static_assert(parse_regions("AB\nAB\n").value() == regions("AB", "AB"));

/// Only the top rows are left, so every mask needs all 32 bits.
constexpr layout widest() {
    layout puzzle(32);
    for (std::size_t row = 4; row < 32; ++row) puzzle.place(row, construct_solution(32)[row]);
    return puzzle;
}
static_assert(is_solution(*first_solution<32, widest()>) && !first_conflict(widest()));

/// Takes more slices than nvcc nests templates.
struct evens {
    static constexpr std::size_t steps_per_slice = 2;
    unsigned next = 0;
    [[nodiscard]] constexpr bool done() const { return next == 1000; }
    constexpr std::optional<unsigned> step() {
        const unsigned number = next++;
        return number % 2 == 0 ? std::optional(number) : std::nullopt;
    }
};
static_assert(count_of<evens> == 500 && table_of<evens>.back() == 998 && first_of<evens> == 0U);

constexpr float half(std::size_t at) { return static_cast<float>(at) / 2; }
constexpr const char* answer(std::size_t at) { return at % 2 == 0 ? "yes" : "no"; }
static_assert(tabulate<1027, half>[1026] == 513 && *tabulate<1027, answer>[1025] == 'n');
static_assert(tabulate<0, half>.empty() && tabulate<3, half>[2] == 1);

std::uint64_t at_run_time(std::string_view text, std::size_t n) {
    const auto puzzle = parse_layout(text);
    const auto level = parse_regions(text);
    const any_placement first = *search(n, puzzle.value(), toroidal).begin();
    return count_solutions(n, rooks, no_touching, level.value()) + canonical(first)[0] +
           to_board(first).size() + packed<8>[n][0] + table_of<evens>[n] +
           static_cast<unsigned>(tabulate<1027, half>[n]) + construct_solution(n)[0];
}
