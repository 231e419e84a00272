// expect: rows[at].data()
#define NO_TABLE
#include "../../examples/tour/7_concepts.cpp"
