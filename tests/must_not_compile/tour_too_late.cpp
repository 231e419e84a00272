// expect: address of
// `now` does not exist at run time. The exercise's own now(argc) is one error or two, by compiler.
#include "../../examples/tour/answers/1_keywords.cpp"

int (*late)(int) = &now<int>;
