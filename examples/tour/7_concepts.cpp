// How does a concept choose a function?
#include <concepts>
#include <cstddef>
#include <cstdio>
#include <cstring>

#include <nqueens/packed.hpp>
#include <nqueens/table.hpp>

template <class Rows>
concept table = requires(const Rows& rows, std::size_t at) {
    { rows.size() } -> std::convertible_to<std::size_t>;
    rows[at].data();
};

template <table Rows>
const char* save(const Rows& rows, char* out) {
    for (std::size_t at = 0; at != rows.size(); ++at) {
        std::memcpy(out + (at * sizeof rows[at]), rows[at].data(), sizeof rows[at]);
    }
    return "row by row";
}

template <class Rows>
concept flat_table = table<Rows> && requires(const Rows& rows) { rows.data(); };

template <flat_table Rows>
const char* save(const Rows& rows, char* out) {
    std::memcpy(out, rows.data(), rows.size() * sizeof rows[0]);
    return "in one piece";
}

int main() {
    char plain[92 * 8]{};
    char unpacked[92 * 8]{};
    std::puts(save(nqueens::solutions<8>, plain));
    std::puts(save(nqueens::packed<8>, unpacked));
    std::puts(std::memcmp(plain, unpacked, sizeof plain) == 0 ? "the same bytes" : "different");
#ifdef NO_TABLE
    save(nqueens::solutions<8>[0], plain);
#endif
}

// It prints:
//   in one piece
//   row by row
//   the same bytes
