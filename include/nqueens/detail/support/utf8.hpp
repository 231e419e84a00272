// The characters of UTF-8 text. No standard call does this in a constant expression.
#pragma once

#include <nqueens/detail/support/cxx20.hpp>

#include <cstddef>

namespace nqueens::detail {

struct code_point {
    char32_t code = 0;
    std::size_t bytes = 1;
};

/// A byte that begins no UTF-8 sequence is read as Latin-1.
constexpr code_point code_point_at(const char* text, std::size_t at, std::size_t end) noexcept {
    const char32_t lead = static_cast<unsigned char>(text[at]);
    if (lead < 0xC2 || lead > 0xF4) return {.code = lead};

    const std::size_t bytes = 2U + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
    char32_t code = lead & (0x7FU >> bytes);
    for (std::size_t next = at + 1; next != at + bytes; ++next) {
        const char32_t byte = next < end ? static_cast<unsigned char>(text[next]) : 0;
        if ((byte & 0xC0U) != 0x80) return {.code = lead};
        code = code << 6U | (byte & 0x3FU);
    }
    return {.code = code, .bytes = bytes};
}

/// A zero-width space, a byte-order mark, an emoji's variation selector, or an underline.
constexpr bool is_invisible(char32_t code) noexcept {
    return code == 0x200B || code == 0xFEFF || code == 0xFE0E || code == 0xFE0F || code == 0x0332;
}

}  // namespace nqueens::detail
