// --one: a solution too large for any_placement, written a row at a time.
#pragma once

#include <cstddef>

#include "options.hpp"
#include "output.hpp"

namespace cli {

/// `form` is boards, json or columns. Returns whether there is a solution.
bool write_one(std::size_t n, format form, output& out);

}  // namespace cli
