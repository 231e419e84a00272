// Names the nine tables, and must compile with no room for a search.
import nqueens;

static_assert(nqueens::solutions<9>[351][0] == 8 && nqueens::solution_count<9> == 352);

auto count(int n) { return nqueens::lookup(n).size(); }
