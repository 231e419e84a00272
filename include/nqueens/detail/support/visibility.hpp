#pragma once

// GCC exports variable templates from a shared library even under -fvisibility=hidden, unless each
// one carries this mark. Windows exports nothing unasked, and warns about the attribute.
#if defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__)
#define NQUEENS_HIDDEN [[gnu::visibility("hidden")]]
#else
#define NQUEENS_HIDDEN
#endif
