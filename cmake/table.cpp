// One table as one object file, for C or any other language to link. Define NQUEENS_TABLE_NAME, and
// then one of the first two:
//
//     NQUEENS_TABLE_SIZE          n, for solutions<n>
//     NQUEENS_TABLE_EXPRESSION    any constant std::array
//     NQUEENS_TABLE_FUNDAMENTAL   with a size: keep the canonical solutions only
//     NQUEENS_TABLE_HEADER        with an expression: the header that it needs, in quotes
//     NQUEENS_TABLE_TYPE          with an expression: its element, as C spells it
//     NQUEENS_TABLE_TYPE_HEADER   with a type and no header: the file that declares it, in quotes
//     NQUEENS_TABLE_ATTRIBUTES    where the table goes
//
// nqueens_add_table includes this file from a source that defines them.
#if !defined(NQUEENS_TABLE_NAME) || defined(NQUEENS_TABLE_SIZE) == defined(NQUEENS_TABLE_EXPRESSION)
#error "nqueens: define NQUEENS_TABLE_NAME, and NQUEENS_TABLE_SIZE or NQUEENS_TABLE_EXPRESSION"
#elif defined(NQUEENS_TABLE_SIZE) && defined(NQUEENS_TABLE_TYPE)
#error "nqueens: NQUEENS_TABLE_TYPE goes with NQUEENS_TABLE_EXPRESSION"
#else
#ifdef __clang__
#pragma clang diagnostic ignored "-Wc++98-compat-pedantic"
#pragma clang diagnostic ignored "-Wheader-hygiene"
#elif defined(__GNUC__)
#pragma GCC diagnostic ignored "-Waggregate-return"
#pragma GCC diagnostic ignored "-Wnamespaces"
#pragma GCC diagnostic ignored "-Wignored-attributes"  // compile/data.hpp puts the alignment back
#endif

#include "compile/shape.hpp"
#ifdef NQUEENS_TABLE_SIZE
#include <nqueens/table.hpp>
#elif defined(NQUEENS_TABLE_HEADER)
#include <nqueens/stepwise.hpp>
#include <nqueens/tabulate.hpp>

#include NQUEENS_TABLE_HEADER
#else
#include <nqueens/core.hpp>
#ifdef NQUEENS_TABLE_TYPE_HEADER
#include NQUEENS_TABLE_TYPE_HEADER
#endif
#endif

// NOLINTBEGIN(misc-unused-using-decls, cert-dcl59-cpp)
#if defined(NQUEENS_TABLE_EXPRESSION) && defined(NQUEENS_TABLE_HEADER)
// If the user's header has a `tabulate` of its own, the expression must get that one. So ours is
// the last that `::tabulate` can find. That lookup stops at the first of these that has the name:
//     1. the global namespace
//     2. the unnamed namespace
//     3. `slicers`, which the unnamed namespace uses
namespace nqueens::detail::slicers {
using nqueens::table_of, nqueens::tabulate;
}
namespace {
using namespace nqueens::detail::slicers;
}
namespace nqueens_scope {
using ::table_of, ::tabulate;
}
#else
namespace nqueens_scope {
using namespace nqueens;
}
#endif
// NOLINTEND(misc-unused-using-decls, cert-dcl59-cpp)

// A lambda is constexpr only if it can be. So an expression of the wrong type gets as far as the
// static_asserts of compile/shape.hpp.
namespace nqueens_scope {
inline constexpr auto nqueens_table = [] {
#ifdef NQUEENS_TABLE_RETURN  // from nqueens_add_table
#include NQUEENS_TABLE_RETURN
#elif defined(NQUEENS_TABLE_EXPRESSION)
    static_assert(std::is_same_v<decltype(0.1), double>,
                  "nqueens: compile the table with -fno-single-precision-constant");
    return NQUEENS_TABLE_EXPRESSION;
#elif defined(NQUEENS_TABLE_FUNDAMENTAL)
    return nqueens::fundamental<NQUEENS_TABLE_SIZE>;
#else
    return nqueens::solutions<NQUEENS_TABLE_SIZE>;
#endif
};
}  // namespace nqueens_scope

#include "compile/data.hpp"
#endif
