// The characters of a board file: how they are decoded, and what kind each one is.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <nqueens/detail/support/utf8.hpp>
#include <nqueens/detail/support/visibility.hpp>

namespace nqueens::detail::parse {

/// A set of kinds of character, one bit each. So one test tells what a whole line is made of.
using kinds = std::uint32_t;

struct kind {
    static constexpr kinds queen = 0x1, one = 0x2, zero = 0x4, dot = 0x8, dash = 0x10;
    static constexpr kinds underscore = 0x20, hash = 0x40;
    static constexpr kinds cross = 0x80;   // blocked here, but a queen or open in other programs
    static constexpr kinds blank = 0x100;  // no character: the room between two bars
    static constexpr kinds digit = 0x200, capital = 0x400, lower_case = 0x800, frame = 0x1000;
    static constexpr kinds colon = 0x2000, punctuation = 0x4000, other = 0x8000;
    static constexpr kinds space = 0x10000, tab = 0x20000, comma = 0x40000, bar = 0x80000;
    static constexpr kinds quote = 0x100000, opening = 0x200000, closing = 0x400000;
    static constexpr kinds newline = 0x800000, invisible = 0x1000000;

    static constexpr kinds open = zero | dot | dash | underscore | blank;
    static constexpr kinds square = queen | one | open | hash | cross;
    static constexpr kinds number = zero | one | digit;
    static constexpr kinds between =
        space | tab | comma | bar | quote | opening | closing | newline;
};

constexpr bool only(kinds found, kinds allowed) noexcept { return (found & ~allowed) == 0; }
constexpr bool has(kinds found, kinds wanted) noexcept { return (found & wanted) != 0; }

struct ascii_kinds {
    kinds of[128]{};

    /// A later line overrides an earlier one.
    constexpr ascii_kinds() noexcept {
        for (kinds& entry : of) entry = kind::punctuation;
        set("ABCDEFGHIJKLMNOPQRSTUVWXYZ", kind::capital);
        set("abcdefghijklmnopqrstuvwxyz", kind::lower_case);
        // clang-format off
        set("Qq", kind::queen);    set("#", kind::hash);       set("*xX", kind::cross);
        set("0", kind::zero);      set("1", kind::one);        set("23456789", kind::digit);
        set(".", kind::dot);       set("-", kind::dash);       set("_", kind::underscore);
        set("+=~", kind::frame);   set(":", kind::colon);      set("|", kind::bar);
        set(",;", kind::comma);    set("\t", kind::tab);       set(" \f\x1A", kind::space);
        set("\"'", kind::quote);   set("[({", kind::opening);  set("])}", kind::closing);
        set("\n\r", kind::newline);
    }

    constexpr void set(std::string_view characters, kinds which) noexcept {
        for (const char each : characters) of[static_cast<unsigned char>(each)] = which;
    }
};

/// A table, because Clang's evaluator counts a step for each case that a switch passes over.
NQUEENS_HIDDEN inline constexpr ascii_kinds ascii;

constexpr kinds kind_past_ascii(char32_t code) noexcept {
    if (code >= 0x2500 && code < 0x2580) {  // the box-drawing block
        const bool upright =
            code == 0x2551 || code == 0x254E || code == 0x254F || (code < 0x250C && code % 4 >= 2);
        return upright ? kind::bar : kind::frame;
    }
    switch (code) {
        case U'\u265B': case U'\u2655': return kind::queen;  // the two chess queens
        case U'\u00B7': case U'\u2B58': return kind::dot;    // a middle dot, python-chess's circle
        case U'\u00A0': case U'\u2009': case U'\u202F': case U'\u3000': return kind::space;
        case U'\u2018': case U'\u2019': case U'\u201C': case U'\u201D': return kind::quote;
        case U'\u00AF': case U'\u203E': case U'\u2014': return kind::frame;  // overlines, em dash
        default: return is_invisible(code) ? kind::invisible : kind::other;
    }
    // clang-format on
}

struct character {
    char32_t code = 0;
    kinds is = 0;
    std::size_t bytes = 1;
};

/// The end of the text reads as a newline.
constexpr character decode(const char* text, std::size_t at, std::size_t end) noexcept {
    const char32_t lead = at < end ? static_cast<unsigned char>(text[at]) : U'\n';
    if (lead < 0x80) return {.code = lead, .is = ascii.of[lead]};
    const code_point wide = code_point_at(text, at, end);
    return {.code = wide.code, .is = kind_past_ascii(wide.code), .bytes = wide.bytes};
}

}  // namespace nqueens::detail::parse
