// A constant with an evaluation of its own, which leaves no bytes in the program.
//
// A variable template is such an evaluation. But a user's lambda or static function gives it
// internal linkage, and at -O0 GCC writes out every such variable. It does not write out the static
// variable of an inline function that is never called.
#pragma once

namespace nqueens::detail {

template <class Result>
struct outcome {
    Result result;
    bool exists = true;  // reading this fails if the result was no constant
};

/// Carries a constant in its type.
template <auto Value>
struct constant {};

/// Only its type is ever asked for. That instantiates it, and so evaluates `value`.
template <class Work, auto... Arguments>
inline auto holder() {
    static constexpr outcome<decltype(Work::run(Arguments...))> value{Work::run(Arguments...)};
    return constant<&value>();
}

template <auto Outcome, bool = Outcome->exists>
constant<Outcome> if_it_exists(constant<Outcome>);

/// A type that leads to the result of Work::run(Arguments...), which is evaluated once in a file.
/// There is no such type if that result is no constant. The compiler has then said why.
template <class Work, auto... Arguments>
using handle = decltype(if_it_exists(holder<Work, Arguments...>()));

template <class Work, auto... Arguments>
concept evaluates = requires { typename handle<Work, Arguments...>; };

template <auto Outcome>
constexpr const auto& result_at(constant<Outcome>) {
    return Outcome->result;
}

template <class Work, auto... Arguments>
constexpr const auto& evaluated() {
    return result_at(handle<Work, Arguments...>());
}

}  // namespace nqueens::detail
