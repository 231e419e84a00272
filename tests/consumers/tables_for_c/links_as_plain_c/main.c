#include <stdio.h>

#ifdef TABLES
#include "q6.h"
#include "widths.h"
#endif

int main(void) {
#ifdef TABLES
    const volatile int last = Q6_COUNT - 1;
    for (int row = 0; row < Q6_SIZE; ++row) printf("%d ", q6[last][row]);
    if (sizeof widths[0] != sizeof(size_t) || widths[0] != sizeof(long)) return 1;
#endif
    puts("done");
    return 0;
}
