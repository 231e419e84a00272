// Only as a system header does this survive -Wall -Werror.
#pragma once

inline void sloppy() { int unused; }
