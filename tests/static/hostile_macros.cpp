// Our headers survive the macros of windows.h, Qt and <complex.h>. Here each is a syntax error
// wherever it expands. Other libraries' headers come first, since not all of them survive.
#include <algorithm>
#include <bit>
#include <cstdlib>
#include <optional>
#include <ostream>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>
#if __has_include(<format>)
#include <format>
#endif

#include <boost/hana/range.hpp>
#include <boost/hana/unpack.hpp>

#define min(a, b) )
#define max(a, b) )
#define near )
#define far )
#define small )
#define emit )
#define slots )
#define signals )
#define I )

// The core also survives these. Boost.Hana does not, so it has been included already.
#define N )
#define T )
#define check(condition) )
#define verify(condition) )
#define require(condition) )

#include <nqueens/nqueens.hpp>
