// Like the baselines, puts the table for N into the object file.
#include <nqueens/table.hpp>

const void* table() { return &nqueens::solutions<N>; }
