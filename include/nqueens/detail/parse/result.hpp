// What a parser returns, and how its error becomes an exception or a compile error.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include <nqueens/detail/parse/causes.hpp>
#include <nqueens/detail/support/standard_errors.hpp>
#include <nqueens/diagnostic.hpp>

namespace nqueens::detail::parse {

/// A value or an error, in the manner of std::expected.
template <class Value>
class result {
public:
    constexpr result(const Value& value, std::string_view text, cause_at error,
                     cause_at note = {}) noexcept
        : value_(error ? Value() : value),
          why_(error.why),
          error_(locate(error, text)),
          note_(locate(error ? cause_at() : note, text)) {}

    [[nodiscard]] constexpr bool has_value() const noexcept { return why_ == cause::none; }
    constexpr explicit operator bool() const noexcept { return has_value(); }

    /// Throws std::invalid_argument, with the error's message, if there is no value.
    [[nodiscard]] NQUEENS_MAY_REFUSE constexpr Value value() const {
        explain(why_, [this](const char* message) {
            return stop_compiler_at(error_.line, error_.column, message);
        });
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
