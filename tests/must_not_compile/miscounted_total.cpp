// expect: disagrees with the published count, OEIS A000170
#include <nqueens/table.hpp>

using namespace nqueens;

// Compiled against a known_counts.hpp with wrong numbers, to show that the check can fail.
const auto& table = solutions<8>;
