// How a bad argument is refused: by an exception, or by std::abort where exceptions are off.
//
// A program may link files of both modes, and the linker keeps one copy of each inline function.
// So a function that can refuse has the mode in its symbol: a free function stands in
// `inline namespace NQUEENS_ERROR_MODE`, and a member is marked NQUEENS_MAY_REFUSE. Types have no
// mode, so they can pass between such files.
#pragma once

#if defined(__cpp_exceptions) && __STDC_HOSTED__
#define NQUEENS_THROWS 1
#define NQUEENS_ERROR_MODE throwing
#else
#define NQUEENS_THROWS 0
#define NQUEENS_ERROR_MODE aborting
#include <cstdlib>
#endif

#if !NQUEENS_THROWS && (defined(__GNUC__) || defined(__clang__))
#define NQUEENS_MAY_REFUSE [[gnu::abi_tag("aborting")]]
#else
#define NQUEENS_MAY_REFUSE
#endif

namespace nqueens::detail::inline NQUEENS_ERROR_MODE {

template <class Exception>
[[noreturn]] void refuse([[maybe_unused]] const char* message) {
#if NQUEENS_THROWS
    throw Exception(message);
#else
    std::abort();
#endif
}

/// `refuse` is not constexpr. So in a constant expression a failed check is a compile error, whose
/// notes quote this call. Write the message out in the call, since GCC shows no values.
template <class Exception>
constexpr void refuse_unless(bool holds, const char* message) {
    if (!holds) refuse<Exception>(message);
}

}  // namespace nqueens::detail::inline NQUEENS_ERROR_MODE
