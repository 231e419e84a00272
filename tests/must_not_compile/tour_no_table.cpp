// expect: rows[at].size()
#define NO_TABLE
#include "../../examples/tour/10_concepts.cpp"
