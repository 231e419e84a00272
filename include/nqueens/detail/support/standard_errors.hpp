// The standard exceptions, as arguments for `refuse_unless` that exist in both error modes.
#pragma once

#include <cstddef>
#include <type_traits>

#include <nqueens/detail/support/refuse.hpp>

#if NQUEENS_THROWS
#include <stdexcept>
#endif

namespace nqueens::detail::inline NQUEENS_ERROR_MODE {

#if NQUEENS_THROWS
using std::invalid_argument;
using std::out_of_range;
#else
struct invalid_argument;
struct out_of_range;
#endif

/// In a constant expression, fails to compile. A bad subscript is the one error in which both GCC
/// and Clang print a number: 3002 is line 3, column 2. The notes above it quote the message.
constexpr const char* stop_compiler_at(std::size_t line, std::size_t column, const char* message) {
    const char* const line_times_1000_plus_column[] = {message};
    return line_times_1000_plus_column[std::is_constant_evaluated() ? line * 1000 + column : 0];
}

}  // namespace nqueens::detail::inline NQUEENS_ERROR_MODE
