// One table as one object file, for C or any other language to link. Define NQUEENS_TABLE_NAME, and
// then one of the first two:
//
//     NQUEENS_TABLE_SIZE          n, for solutions<n>
//     NQUEENS_TABLE_EXPRESSION    any constant std::array
//     NQUEENS_TABLE_FUNDAMENTAL   with a size: keep the canonical solutions only
//     NQUEENS_TABLE_HEADER        with an expression: the header that it needs, in quotes
//     NQUEENS_TABLE_TYPE          with an expression: its element, as C spells it
//     NQUEENS_TABLE_ATTRIBUTES    where the table goes
//
// nqueens_add_table includes the same two headers, from a source that it generates.
#if !defined(NQUEENS_TABLE_NAME) || defined(NQUEENS_TABLE_SIZE) == defined(NQUEENS_TABLE_EXPRESSION)
#error "nqueens: define NQUEENS_TABLE_NAME, and NQUEENS_TABLE_SIZE or NQUEENS_TABLE_EXPRESSION"
#elif defined(NQUEENS_TABLE_SIZE) && defined(NQUEENS_TABLE_TYPE)
#error "nqueens: NQUEENS_TABLE_TYPE goes with NQUEENS_TABLE_EXPRESSION"
#else
#include "table-value.hpp"
// This needs what that defines.
#include "table-data.hpp"
#endif
