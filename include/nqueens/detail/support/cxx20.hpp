// Every public header reaches this before any code that needs C++20.
#pragma once

#if __cplusplus <= 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG > 201703L)
#error "nqueens needs C++20: compile with -std=c++20"
// A compiler goes on after #error, for hundreds of lines. A missing file stops it.
#include <nqueens_needs_c++20>
#endif

#include <nqueens/detail/support/version.hpp>
