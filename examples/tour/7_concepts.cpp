// How does a concept choose a function?
#include <concepts>
#include <cstddef>
#include <cstdio>

#include <nqueens/packed.hpp>
#include <nqueens/table.hpp>

template <class Rows>
concept table = requires(const Rows& rows, std::size_t at) {
    { rows.size() } -> std::convertible_to<std::size_t>;
    rows[at].data();
};

template <table Rows>
const char* save(const Rows& rows, std::FILE* file) {
    for (std::size_t at = 0; at != rows.size(); ++at) {
        std::fwrite(rows[at].data(), sizeof rows[at], 1, file);
    }
    return "row by row";
}

template <class Rows>
concept flat_table = table<Rows> && requires(const Rows& rows) { rows.data(); };

template <flat_table Rows>
const char* save(const Rows& rows, std::FILE* file) {
    std::fwrite(rows.data(), sizeof rows[0], rows.size(), file);
    return "in one piece";
}

int main() {
    std::FILE* const file = std::tmpfile();
    if (file == nullptr) return 1;
    std::puts(save(nqueens::solutions<8>, file));
    std::puts(save(nqueens::packed<8>, file));
#ifdef NO_TABLE
    save(nqueens::solutions<8>[0], file);
#endif
    std::printf("%ld bytes\n", std::ftell(file));
    return std::fclose(file);
}

// It prints:
//   in one piece
//   row by row
//   1472 bytes
