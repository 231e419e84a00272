// expect: visit(queens)
#define NO_VISITOR
#include "../../examples/tour/answers/10_concepts.cpp"
