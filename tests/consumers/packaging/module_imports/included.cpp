// The half of a program that includes, while hosted.cpp imports.
#include <nqueens/dispatch.hpp>

const void* included_solutions() { return &nqueens::solutions<8>; }
const void* included_lookup() { return nqueens::lookup(8).bytes().data(); }
bool included_is_solution(const nqueens::any_placement& queens) { return is_solution(queens); }
