// What a parser returns.
#pragma once

#include <optional>

#include <nqueens/detail/support/standard_errors.hpp>
#include <nqueens/diagnostic.hpp>

namespace nqueens::detail {

/// A value or an error, in the manner of std::expected.
template <class Value>
class parsed {
public:
    constexpr parsed(const Value& value, diagnostic error, diagnostic note) noexcept
        : value_(error.message.empty() ? value : Value()), error_(error), note_(note) {}

    [[nodiscard]] constexpr bool has_value() const noexcept { return error_.message.empty(); }
    constexpr explicit operator bool() const noexcept { return has_value(); }

    /// Throws std::invalid_argument, with the error's message, if there is no value.
    [[nodiscard]] NQUEENS_MAY_REFUSE constexpr Value value() const {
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
    diagnostic error_;
    diagnostic note_;
};

}  // namespace nqueens::detail
