// How a bad argument is refused: by an exception, or by std::abort where exceptions are off.
#pragma once

#include <exception>

#if defined(__cpp_exceptions) && __STDC_HOSTED__
#define NQUEENS_THROWS 1
#define NQUEENS_ERROR_MODE throwing
#else
#define NQUEENS_THROWS 0
#define NQUEENS_ERROR_MODE aborting
#include <cstdlib>
#endif

namespace nqueens::detail {
inline namespace NQUEENS_ERROR_MODE {

/// Every function that can refuse an argument ends its template parameters with
/// `class = error_mode`. That puts the mode into its symbol, so a program that links files of both
/// modes keeps both versions.
struct error_mode {};

template <class Exception>
[[noreturn]] void refuse([[maybe_unused]] const char* message) {
#if NQUEENS_THROWS
    throw Exception(message);
#else
    std::abort();
#endif
}

/// `refuse` is not constexpr. So in a constant expression a failed check is a compile error, whose
/// notes quote `message`.
template <class Exception>
constexpr void require(bool holds, const char* message) {
    if (!holds) refuse<Exception>(message);
}

}  // namespace NQUEENS_ERROR_MODE

/// Thrown by the headers that table.hpp includes: <stdexcept> would triple what it costs.
class bad_placement : public std::exception {
public:
    explicit bad_placement(const char* message) noexcept : message_(message) {}
    [[nodiscard]] const char* what() const noexcept override { return message_; }

private:
    const char* message_;
};

}  // namespace nqueens::detail
