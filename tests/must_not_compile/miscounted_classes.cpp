// expect: disagrees with the published count, OEIS A002562
#include <nqueens/table.hpp>

using namespace nqueens;

// Compiled against a known_counts.hpp with wrong numbers, to show that the check can fail.
const auto& table = fundamental<8>;
