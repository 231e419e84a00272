/* What a row's settings may change. K is 0 unless one of them defines it. */
#pragma once

/* IS(NDEBUG) is 1 if that macro is defined, since its text then has another length. */
#define TEXT_OF(words) #words
#define IS(macro) (sizeof TEXT_OF(macro) != sizeof #macro)

#ifdef NEEDS
#include NEEDS
#elif __has_include(<config.h>)
#include <config.h>
#endif

#if !defined(K) || defined(SPOIL)
#undef K
#define K 0
#endif
