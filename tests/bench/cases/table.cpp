// Like the baselines, puts the table for SIZE into the object file.
#include <nqueens/table.hpp>

const void* table() { return &nqueens::solutions<SIZE>; }
