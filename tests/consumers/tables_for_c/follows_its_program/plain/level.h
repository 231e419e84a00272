#include <width.h>

typedef WIDTH level;
