// What a parser returns, and how its error becomes an exception or a compile error.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include <nqueens/detail/parse/causes.hpp>
#include <nqueens/detail/support/standard_errors.hpp>

namespace nqueens::detail::parse {

/// A text in braces with a colon in it is a JSON object. A grid in braces has no colon.
constexpr bool is_json_object(std::string_view text) {
    char last = 0;  // the last byte that is ASCII and no blank
    bool colon = false;
    for (const char byte : text) {
        if (byte <= ' ' || byte > '~') continue;
        if (last == 0 && byte != '{') return false;
        colon = colon || byte == ':';
        last = byte;
    }
    return colon && last == '}';
}

/// What is wrong with the whole of a refused text, and so is the real cause: it is a JSON object,
/// it has a zero byte, or a key follows the longest list of a record in it. Under GCC's UBSan,
/// `find` is no constant expression.
constexpr cause_at real_cause(std::string_view text, cause_at error) {
    if (error && is_json_object(text)) return {cause::json_object, 0};
    cause_at key;
    bool record = false;
    for (std::size_t at = 0, depth = 0, start = 0, longest = 0; error && at < text.size(); ++at) {
        const char byte = text[at];
        if (byte == '\0') return {cause::not_utf8, at};
        record = record || byte == '{';
        if (byte == '[' && record && depth++ == 0) start = at;
        if (byte == ']' && record && depth-- == 1 && at - start > longest) {
            longest = at - start;
            key = {};
        }
        if (byte == ':' && longest != 0 && !key) key = {cause::more_keys, at};
    }
    return key ? key : error;
}

/// A value or an error, in the manner of std::expected.
template <class Value>
class result {
public:
    constexpr result(const Value& value, std::string_view text, cause_at error,
                     cause_at note) noexcept
        : value_(error ? Value() : value), note_(locate(error ? cause_at() : note, text)) {
        error = real_cause(text, error);
        why_ = error.why;
        error_ = locate(error, text);
    }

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

    /// Set when a doubtful line was skipped, or a doubtful character read as a blocked square.
    [[nodiscard]] constexpr std::optional<diagnostic> note() const noexcept {
        return note_.message.empty() ? std::nullopt : std::optional(note_);
    }

private:
    Value value_;
    cause why_ = cause::none;
    diagnostic error_;
    diagnostic note_;
};

}  // namespace nqueens::detail::parse
