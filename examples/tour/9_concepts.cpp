// What does a concept check?
#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iostream>
#include <iterator>
#include <vector>

#include <nqueens/dispatch.hpp>
#include <nqueens/packed.hpp>

using bytes = std::vector<std::uint8_t>;

template <class Rows>
concept table = requires(const Rows& rows, std::size_t at) {
    { rows.size() } -> std::convertible_to<std::size_t>;
    { rows[at].size() } -> std::convertible_to<std::size_t>;
    { rows[at].data() } -> std::convertible_to<const std::uint8_t*>;
};

template <table Rows>
bytes save(const Rows& rows) {
    std::cout << "row by row";
    bytes out;
    for (std::size_t at = 0; at != rows.size(); ++at) {
        const auto& row = rows[at];
        std::copy_n(row.data(), row.size(), std::back_inserter(out));
    }
    return out;
}

// The three spellings of a constraint.
template <table Rows>
void first(const Rows& rows);

template <class Rows>
    requires table<Rows>
void second(const Rows& rows);

void third(const table auto& rows);

template <class Rows>
concept has_data = requires(const Rows& rows) { rows.data(); };
static_assert(has_data<std::vector<bytes>>);  // but that block holds pointers

/// Whether a row is its columns and nothing else. No expression can tell, so we list such types.
template <class Row>
constexpr bool is_plain_row = false;

template <std::size_t N>
constexpr bool is_plain_row<std::array<std::uint8_t, N>> = sizeof(std::array<std::uint8_t, N>) == N;

template <class Rows>
concept flat_table = table<Rows> && has_data<Rows> && is_plain_row<typename Rows::value_type>;

template <flat_table Rows>
bytes save(const Rows& rows) {
    std::cout << "in one piece";
    bytes out(rows.size() * sizeof(typename Rows::value_type));
    if (!out.empty()) std::memcpy(out.data(), rows.data(), out.size());
    return out;
}

void check(const bytes& saved) {
    std::cout << (saved == bytes{1, 3, 0, 2, 2, 0, 3, 1} ? ", right\n" : ", wrong\n");
}

int main() {
    check(save(nqueens::solutions<4>));
    check(save(nqueens::packed<4>));  // it makes each row when asked
    check(save(nqueens::lookup(4)));  // its rows are views
    check(save(std::vector<bytes>{{1, 3, 0, 2}, {2, 0, 3, 1}}));
#ifdef NO_TABLE
    save(nqueens::solutions<4>[0]);
#endif
}

// It prints:
//   in one piece, right
//   row by row, right
//   row by row, right
//   row by row, right
