// Reading the file named by --board.
#pragma once

#include <string>

#include <nqueens/layout.hpp>

namespace cli {

/// `path` may be "-" for standard input. Throws usage_error.
nqueens::layout read_board(const std::string& path);

}  // namespace cli
