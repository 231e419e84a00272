// The largest texts that docs/board-files.md promises to the compiler, with default limits.
#include <cstddef>
#include <string_view>

#include <nqueens/layout.hpp>
#include <nqueens/regions.hpp>

using namespace nqueens;

namespace {

/// A 32 x 32 grid. Its cells are `odd` on the diagonal and `even` elsewhere, or with neither, each
/// row's number.
struct grid_text {
    char bytes[20'000]{};
    std::size_t size = 0;

    constexpr grid_text(std::string_view odd, std::string_view even) {
        add("[");
        for (std::size_t row = 0; row < 32; ++row) {
            const char number[] = {static_cast<char>('1' + row / 10),
                                   static_cast<char>('0' + row % 10)};
            add(row == 0 ? "\n    [" : ",\n    [");
            for (std::size_t column = 0; column < 32; ++column) {
                add(column == 0 ? "\n        " : ",\n        ");
                add(odd.empty() ? std::string_view(number, 2) : "");
                add(row == column ? odd : even);
            }
            add("\n    ]");
        }
        add("\n]\n");
    }

    constexpr void add(std::string_view more) {
        for (const char byte : more) bytes[size++] = byte;
    }

    [[nodiscard]] constexpr std::string_view view() const { return {bytes, size}; }
};

constexpr grid_text strings("\"Q\"", "\".\"");
constexpr grid_text booleans("true", "false");
constexpr grid_text mistyped("2", "0");
constexpr grid_text numbers("", "");

static_assert(parse_layout(strings.view()).value().at(31, 31) == cell::queen);
static_assert(parse_layout(booleans.view()).value().at(31, 30) == cell::open);
static_assert(parse_layout(mistyped.view()).error().line == 3);
static_assert(parse_regions(numbers.view()).value().at(31, 0) == 31);

}  // namespace

// With -fsanitize=undefined, GCC cannot compare the address of an inline variable with null, as
// std::string_view::find does.
inline constexpr char framed_board[] = "Title\n+--+\n|Q#|\n|..|\n+--+\n";
inline constexpr char framed_level[] = "Title\n+--+\n|AA|\n|BB|\n+--+\n";
inline constexpr char one_row[] = "Q";
static_assert(parse_layout(framed_board).value() == layout("Q#", ".."));
static_assert(parse_regions(framed_level).value() == regions("AA", "BB"));
static_assert(layout(one_row).size() == regions(one_row).size());
