#include "all_set.h"
#include "elsewhere.h"
#include "q4.h"

int main() {
    return q4[1][0] == 2 && all_set[0] == 1 && all_set[1] == 3 && elsewhere[0] == 5 ? 0 : 1;
}
