// Defines nqueens_table() and nqueens_type, from the macros that table.cpp lists.
#pragma once

#include "table-shape.hpp"

// nqueens_table() gives the table. A lambda is constexpr only if it can be, so an expression of
// the wrong type gets as far as the static_asserts of table-shape.hpp.
#ifdef NQUEENS_TABLE_SIZE
#include <nqueens/table.hpp>
#ifdef NQUEENS_TABLE_FUNDAMENTAL
inline constexpr auto nqueens_table = [] { return nqueens::fundamental<NQUEENS_TABLE_SIZE>; };
#else
inline constexpr auto nqueens_table = [] { return nqueens::solutions<NQUEENS_TABLE_SIZE>; };
#endif
#else
#include <nqueens/core.hpp>
#ifdef NQUEENS_TABLE_HEADER
#include NQUEENS_TABLE_HEADER
#endif
#include "table-names.hpp"
namespace nqueens_scope {
inline constexpr auto nqueens_table = [] {
#ifdef NQUEENS_TABLE_RETURN  // CMake's expression may hold lines and comments, which no macro can
#include NQUEENS_TABLE_RETURN
#else
    return NQUEENS_TABLE_EXPRESSION;
#endif
};
}  // namespace nqueens_scope
using nqueens_scope::nqueens_table;
#endif

#ifdef NQUEENS_TABLE_TYPE
using nqueens_type = NQUEENS_TABLE_TYPE;
#else
using nqueens_type = void;
#endif
