// Solutions as a picture.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include <nqueens/placement.hpp>

#include "puzzle.hpp"

namespace cli {

inline constexpr std::size_t max_boards_on_sheet = 1000;

/// A sheet of boards, with the regions, given queens and blocked squares of `task` on each. The
/// boards are opaque and the queens are shapes, so the page's colour and fonts do not matter.
std::string draw_sheet(const puzzle& task, std::span<const nqueens::any_placement> solutions);

}  // namespace cli
