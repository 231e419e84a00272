// expect: visit(queens)
#define NO_VISITOR
#include "../../examples/tour/answers/9_concepts.cpp"
