// The characters of a board file: how they are decoded, and what each one means.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace nqueens::detail {

/// Removes one character from the front of `text`, which must not be empty. A byte that begins no
/// UTF-8 sequence is read as Latin-1, where the middle dot has the same number.
constexpr char32_t take_character(std::string_view& text) noexcept {
    const char32_t lead = static_cast<unsigned char>(text[0]);
    std::size_t length = 1;
    if (lead >= 0xC2 && lead <= 0xF4) length = 2U + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);

    char32_t decoded = lead & (0x7FU >> length);
    for (std::size_t at = 1; at < length; ++at) {
        const char32_t byte = at < text.size() ? static_cast<unsigned char>(text[at]) : 0;
        if ((byte & 0xC0U) != 0x80) length = 1;
        decoded = decoded << 6U | (byte & 0x3FU);
    }
    text.remove_prefix(length);
    return length == 1 ? lead : decoded;
}

/// Removes one line from the front of `text`, and returns it without its LF, CRLF or CR.
constexpr std::string_view take_line(std::string_view& text) noexcept {
    std::size_t length = 0;
    while (length < text.size() && text[length] != '\n' && text[length] != '\r') ++length;
    const std::string_view line(text.data(), length);
    text.remove_prefix(length);
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line;
}

enum class symbol : std::uint8_t {
    // The squares come first, so that `<= cross` tests for one.
    queen,
    open,
    hash,
    cross,  // blocked here, but a queen or an open square in some other programs
    space,
    separator,
    quote,
    open_bracket,
    close_bracket,
    unknown,
};

constexpr symbol symbol_of(char32_t character) noexcept {
    // clang-format off
    switch (character) {
        case 'Q': case 'q': case '1': case U'\u265B': case U'\u2655':  // the two chess queens
            return symbol::queen;
        case '.': case '_': case '-': case '0': case U'\u00B7':  // the middle dot
            return symbol::open;
        case '#':
            return symbol::hash;
        case '*': case 'x': case 'X':
            return symbol::cross;
        // A no-break space, a byte-order mark, and the selectors that can follow a chess piece.
        case ' ': case U'\u00A0': case U'\uFEFF': case U'\uFE0E': case U'\uFE0F':
            return symbol::space;
        case '\t': case ',': case ';': case '|':
            return symbol::separator;
        case '"': case '\'':
            return symbol::quote;
        case '[':
            return symbol::open_bracket;
        case ']':
            return symbol::close_bracket;
        default:
            return symbol::unknown;
    }
    // clang-format on
}

}  // namespace nqueens::detail
