// The rules that the flags chose, and given queens that break them.
#pragma once

#include <nqueens/rules.hpp>

#include "options.hpp"
#include "puzzle.hpp"

namespace cli {

inline bool has_rules(const options& chosen) {
    return chosen.board_file || chosen.regions_file || chosen.toroidal || chosen.superqueens;
}

/// Calls `use` with `rules` and those that --rule chose. They differ in type, hence the callback.
template <class Function, class... Rules>
void with_rules(const options& chosen, const Function& use, const Rules&... rules) {
    using nqueens::superqueens, nqueens::toroidal;
    if (chosen.toroidal && chosen.superqueens) return use(rules..., toroidal, superqueens);
    if (chosen.toroidal) return use(rules..., toroidal);
    if (chosen.superqueens) return use(rules..., superqueens);
    return use(rules...);
}

/// Names two given queens that attack each other, and two that share a region, if there are any.
void report_conflict(const options& chosen, const puzzle& task);

}  // namespace cli
