// The lines of a board file that are not rows: frames, size lines and titles.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <nqueens/detail/parse/characters.hpp>

namespace nqueens::detail {

/// A Markdown fence, or "+---+". That needs a corner: dashes alone are a row of open squares.
constexpr bool is_frame(std::string_view line) noexcept {
    if (line.starts_with("```")) return true;
    return line.find('+') != std::string_view::npos &&
           line.find_first_not_of("+-= \t") == std::string_view::npos;
}

/// A blank line, unless the board draws its open squares as spaces.
constexpr bool is_row_of_spaces(std::string_view line) noexcept {
    return line.size() > 1 && line.find_first_not_of(' ') == std::string_view::npos;
}

/// The n of a line such as "8", "8 8" or "8x8", or 0 for any other line.
constexpr std::size_t stated_size(std::string_view line) noexcept {
    std::size_t numbers[2]{};
    std::size_t count = 0;
    bool in_number = false;
    while (!line.empty()) {
        const char32_t character = take_character(line);
        const bool digit = character >= '0' && character <= '9';
        if (digit) {
            if (!in_number && (character == '0' || ++count > 2)) return 0;
            std::size_t& number = numbers[count - 1];
            if (number < 1000) number = (number * 10) + (character - '0');
        } else {
            const symbol kind = symbol_of(character);
            const bool times = count == 1 && (kind == symbol::cross || character == U'\u00D7');
            const bool gap =
                kind == symbol::space || kind == symbol::separator || kind == symbol::quote;
            if (!times && !gap) return 0;
        }
        in_number = digit;
    }
    return count == 1 || numbers[0] == numbers[1] ? numbers[0] : 0;
}

/// How much of a line belongs in a board, which tells a title from a row with a typing mistake.
struct line_survey {
    std::size_t squares = 0;
    std::size_t unknown = 0;
    std::size_t slashes = 0;
    std::size_t first_unknown_column = 0;

    constexpr explicit line_survey(std::string_view line) noexcept {
        for (std::size_t column = 1; !line.empty(); ++column) {
            const char32_t character = take_character(line);
            const symbol kind = symbol_of(character);
            if (kind <= symbol::cross) ++squares;
            if (kind == symbol::unknown && unknown++ == 0) first_unknown_column = column;
            if (character == '/') ++slashes;
        }
    }

    /// "1Q2/3Q/Q3/2Q1". A date has only two slashes.
    [[nodiscard]] constexpr bool looks_like_fen() const noexcept { return slashes >= 3; }

    /// Higher for a line that is more likely to have been meant as the board.
    [[nodiscard]] constexpr std::size_t likeness() const noexcept {
        return looks_like_fen() ? SIZE_MAX : squares;
    }
};

}  // namespace nqueens::detail
