// The standard exceptions, as arguments for `refuse_unless` that exist in both error modes.
#pragma once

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

}  // namespace nqueens::detail::inline NQUEENS_ERROR_MODE
