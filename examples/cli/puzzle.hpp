// What is to be solved: N, and the files named by --board and --regions.
#pragma once

#include <optional>

#include <nqueens/layout.hpp>
#include <nqueens/regions.hpp>

#include "options.hpp"

namespace cli {

struct puzzle {
    nqueens::layout board;  // open, if there is no --board
    std::optional<nqueens::regions> level;
};

/// Throws usage_error, also if the sizes differ, or if the output would overwrite an input.
puzzle read_puzzle(const options& chosen);

}  // namespace cli
