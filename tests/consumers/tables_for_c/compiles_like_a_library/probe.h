/* What a row's settings may change. K is 0 unless one of them defines it. */
#pragma once

#ifdef NEEDS
#include NEEDS
#elif __has_include(<config.h>)
#include <config.h>
#endif

#if !defined(K) || defined(SPOIL)
#undef K
#define K 0
#endif
