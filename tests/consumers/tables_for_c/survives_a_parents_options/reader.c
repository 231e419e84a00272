#include "corner.h"
#include "q4.h"

int main(void) {
    return Q4_COUNT == 2 && q4[1][0] == 2 && corner[CORNER_COUNT - 1][1] == 3 ? 0 : 1;
}
