// expect: visit(queens)
#define NO_VISITOR
#include "../../examples/tour/answers/7_concepts.cpp"
