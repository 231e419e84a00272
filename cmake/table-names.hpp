// Fills nqueens_scope with the library's names that an expression may use without `nqueens::`.
//
// `using namespace nqueens` would make the user's own `square` ambiguous. But `::name` finds a
// global name first, then one in the unnamed namespace, and only then one that is offered there. So
// the library's names are offered last, and the scope takes each through `::`.
#pragma once

#if defined(__GNUC__) && !defined(__clang_analyzer__)
#pragma GCC system_header  // the warnings of the user's project are not for this file
#endif

// Everyday words such as `board` are left out. `using ::board` fails if that is a user's namespace.
#define NQUEENS_USE(in)                                                                           \
    using in::tabulate, in::table_of, in::count_of, in::first_of, in::solutions, in::fundamental, \
        in::solution_count, in::first_solution, in::given, in::blocked, in::rooks, in::toroidal,  \
        in::superqueens, in::no_touching, in::column_mask, in::any_placement, in::any_board,      \
        in::to_board, in::canonical, in::is_solution, in::known_count, in::construct_solution,    \
        in::count_solutions, in::first_conflict, in::parse_layout, in::parse_regions

// NOLINTBEGIN(misc-unused-using-decls, cert-dcl59-cpp)
namespace nqueens::offered {
NQUEENS_USE(::nqueens);
}
namespace {
using namespace ::nqueens::offered;
}
namespace nqueens_scope {
NQUEENS_USE();
}
// NOLINTEND(misc-unused-using-decls, cert-dcl59-cpp)

// Those words are there too if the expression has no header, or starts with one of these three. As
// a comma, such a start leaves the first argument empty.
#define solutions ,
#define fundamental ,
#define table_of ,
#define NQUEENS_EMPTY(...) (1 __VA_OPT__(-1))
#define NQUEENS_FIRST_IS_EMPTY(first, ...) NQUEENS_EMPTY(first)
#define NQUEENS_STARTS_WITH_COMMA(...) NQUEENS_FIRST_IS_EMPTY(__VA_ARGS__, )
#if !defined(NQUEENS_TABLE_HEADER) || NQUEENS_STARTS_WITH_COMMA(NQUEENS_TABLE_EXPRESSION)
namespace nqueens_scope {
using namespace ::nqueens;
}
#endif
#undef solutions
#undef fundamental
#undef table_of
