// expect: rows[at].size()
#define NO_TABLE
#include "../../examples/tour/9_concepts.cpp"
