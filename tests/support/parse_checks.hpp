// What the tests of parse_layout and parse_regions share.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

#include "support/catch.hpp"

/// A text that must be refused at this place, with a message that holds `cause`.
struct refusal {
    std::string text;
    std::size_t line;
    std::size_t column;
    std::string_view cause;
};

template <class Result, class Value>
void check_read(const Result& parsed, const Value& expected) {
    CHECK(std::string(parsed.error().message).empty());
    CHECK((*parsed == expected));
}

template <class Result>
void check_title_noted(const Result& parsed, std::size_t line) {
    const auto note = parsed.note();
    CHECK((note && note->line == line && note->message.starts_with("skipped this line")));
}

template <class Result>
void check_refused(const Result& parsed, const refusal& expected) {
    const std::string message(parsed.error().message);
    CAPTURE(expected.text, expected.cause, message);
    CHECK(message.find(expected.cause) != std::string::npos);
    CHECK(parsed.error().line == expected.line);
    CHECK(parsed.error().column == expected.column);
    CHECK(parsed->size() == 0);
    CHECK_THROWS_AS(parsed.value(), std::invalid_argument);
}

inline std::string repeat(const std::string& text, std::size_t times) {
    std::string all;
    while (times-- != 0) all += text;
    return all;
}
