// The search's constants, and what was measured for each. A node is one piece that the backtracker
// places. A unit of effort is one look at one row, and takes the evaluator a quarter as long.
#pragma once

#include <cstddef>
#include <cstdint>

#include <nqueens/detail/search/moves.hpp>

namespace nqueens::detail {

// The nodes that the backtracker walks alone: at the start or on a level, and after a solution.
inline constexpr std::uint32_t short_patience = 256;  // 1,024 gives some levels 1.6x the nodes
inline constexpr std::uint32_t long_patience = 2048;  // 256 lists n = 16 2.3x as slowly
/// At run time, with no square closed. With the long patience, n = 22 is listed 2.5x as slowly.
inline constexpr std::uint32_t open_board_patience = 1UL << 22;

// After that they take turns. The backtracker gets 2% of the time, so a tight board loses little.
inline constexpr std::uint32_t nodes_per_turn = 4;
inline constexpr std::uint32_t effort_per_turn = 1000;

/// On a level, the evaluator takes about four times as long over the look-ahead's steps.
inline constexpr std::uint32_t region_effort = 4;

// The budgets at compile time. Each takes about as long as `solutions<13>`, so it is less where the
// work is slower. A node of a level counts as several, for the solutions that it has to write.
inline constexpr std::uint32_t max_nodes = 250'000;
inline constexpr std::uint32_t region_nodes = 3;
constexpr std::uint32_t max_effort(move_set moves, bool has_regions) noexcept {
    if (adds_to_a_queen(moves)) return 400'000;
    return has_diagonals(moves) && !has_regions ? 1'400'000 : 1'000'000;
}
constexpr std::uint32_t effort_to_write(std::uint32_t size) noexcept { return 8 + (2 * size); }

/// A search of this many nodes takes about as long as the plain table, which grows fivefold a size.
constexpr std::uint32_t trial_nodes(std::size_t size) noexcept {
    return size >= 13 ? max_nodes : trial_nodes(size + 1) / 5;
}
/// So a trial that earns nothing wastes about a sixteenth of that.
constexpr std::uint32_t head_start(std::size_t size) { return 1000 + (trial_nodes(size) / 16); }

// So a slice has 1,000 nodes, which leaves a user's rule about 1,000 of Clang's steps for each.
inline constexpr std::uint32_t nodes_per_step = 25;
inline constexpr std::size_t search_steps_per_slice = 40;

}  // namespace nqueens::detail
