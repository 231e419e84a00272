// What a parser returns, and how its error becomes an exception or a compile error.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <type_traits>

#include <nqueens/detail/parse/causes.hpp>
#include <nqueens/detail/support/standard_errors.hpp>
#include <nqueens/diagnostic.hpp>

namespace nqueens::detail::parse {

/// In a constant expression, fails to compile. A bad subscript is the one error in which both GCC
/// and Clang print a number: 3002 is line 3, column 2. The notes above it quote the message.
constexpr void stop_compiler(cause why, std::size_t line, std::size_t column) {
    if (!std::is_constant_evaluated()) return;
    explain(why, [=](const char* message) {
        const char* const line_times_1000_plus_column[] = {message};
        return line_times_1000_plus_column[line * 1000 + column];
    });
}

inline namespace NQUEENS_ERROR_MODE {

/// Throws std::invalid_argument, with the place and the message, for rows given one by one.
constexpr void refuse_rows(const finding& error) {
    const std::size_t row = error.at / row_stride + 1;
    const std::size_t column = error.at % row_stride + 1;
    stop_compiler(error.why, row, column);

    char text[192]{};
    std::size_t size = 0;
    const auto append = [&](std::string_view words, std::size_t number = 0) {
        for (const char letter : words) text[size++] = letter;
        if (number >= 10) text[size++] = static_cast<char>('0' + number / 10);
        if (number != 0) text[size++] = static_cast<char>('0' + number % 10);
    };
    append("nqueens: row ", row);
    append(", column ", column);
    append(" (counting from 1): ");
    append(message_of(error.why));
    refuse_unless<invalid_argument>(!error, text);
}

}  // namespace NQUEENS_ERROR_MODE

/// A value or an error, in the manner of std::expected.
template <class Value>
class result {
public:
    constexpr result(const Value& value, std::string_view text, finding error,
                     finding note = {}) noexcept
        : value_(error ? Value() : value),
          why_(error.why),
          error_(locate(error, text)),
          note_(locate(error ? finding() : note, text)) {}

    [[nodiscard]] constexpr bool has_value() const noexcept { return why_ == cause::none; }
    constexpr explicit operator bool() const noexcept { return has_value(); }

    /// Throws std::invalid_argument, with the error's message, if there is no value.
    [[nodiscard]] NQUEENS_MAY_REFUSE constexpr Value value() const {
        stop_compiler(why_, error_.line, error_.column);
        refuse_unless<invalid_argument>(has_value(), error_.message.data());
        return value_;
    }

    /// After an error, these give a value of size 0.
    constexpr Value operator*() const noexcept { return value_; }
    constexpr const Value* operator->() const noexcept { return &value_; }

    [[nodiscard]] constexpr diagnostic error() const noexcept { return error_; }

    /// Set when a character that has other meanings elsewhere was read as a blocked square.
    [[nodiscard]] constexpr std::optional<diagnostic> note() const noexcept {
        if (note_.message.empty()) return std::nullopt;
        return note_;
    }

private:
    Value value_;
    cause why_;
    diagnostic error_;
    diagnostic note_;
};

}  // namespace nqueens::detail::parse
