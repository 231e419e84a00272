// The build writes this empty file whenever C's flags change. Whatever includes it is then compiled
// again. It is missing before the first build, and where a table does not take C's flags.
#if __has_include(<nqueens_c_flags.inc>)
#include <nqueens_c_flags.inc>
#endif
