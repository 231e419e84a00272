#pragma once

#if __cplusplus <= 202002L || !defined(__STRICT_ANSI__) || !defined(__PIC__) || defined(__PIE__)
#error "the standard, its extensions or position-independent code did not arrive"
#endif
static_assert(DEFINED == 1 && LINKED == 3);
