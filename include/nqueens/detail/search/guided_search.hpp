// The backtracker, with the look-ahead to get it out of branches that hold no solution.
//
// While solutions keep coming, the backtracker runs alone, so an open board pays nothing. Once it
// has gone a while without one, the two take turns. The look-ahead is asked about the fewest top
// rows that are in doubt, and on a "no" the backtracker gives up that whole branch. Neither waits
// for the other, so a hard question cannot hold up a search that would have ended.
#pragma once

#include <cstddef>
#include <cstdint>

#include <nqueens/detail/search/backtracker.hpp>
#include <nqueens/detail/search/look_ahead.hpp>
#include <nqueens/detail/search/tuning.hpp>
#include <nqueens/placement.hpp>

namespace nqueens::detail {

/// Every call must pass the same puzzle. It is no member, so that a slice does not copy it.
template <class Puzzle>
class guided_search {
public:
    constexpr explicit guided_search(const Puzzle& puzzle) : walk_(puzzle) {}

    /// Searches on for as long as it takes. False when no solution is left.
    constexpr bool find_next(const Puzzle& puzzle) {
        stopped where = stopped::out_of_nodes;
        while ((where = walk(puzzle, patience_)) == stopped::out_of_nodes) look(puzzle);
        if (puzzle.is_open) patience_ = open_board_patience;
        return where == stopped::at_solution;
    }

    /// The backtracker's turn, of at most `nodes` queens. That is at least one.
    constexpr stopped walk(const Puzzle& puzzle, std::uint32_t nodes) {
        if (patience_ != 0 && nodes > patience_) nodes = patience_;
        std::uint32_t unused = nodes;
        const stopped where = walk_.advance(puzzle, unused);
        nodes_ += nodes - unused;
        if (patience_ != 0) patience_ -= nodes - unused;
        if (where == stopped::at_solution) {
            witness_ = walk_.queens(puzzle.size);
            patience_ = Puzzle::has_regions ? short_patience : long_patience;
        }
        return where;
    }

    /// The look-ahead's turn, if it is due. The first queen that is in doubt ends the question.
    constexpr bool look(const Puzzle& puzzle) {
        if (patience_ != 0) return false;
        patience_ = nodes_per_turn;
        any_placement doubtful = top_queens();
        std::size_t row = 0;
        while (row < doubtful.size() && !witness_.empty() && doubtful[row] == witness_[row]) ++row;
        if (row == doubtful.size()) return false;
        doubtful.end_with(row, doubtful[row]);
        if (doubtful != asked_) scout_.ask(puzzle, asked_ = doubtful);

        const verdict answer = scout_.advance(puzzle, effort_per_turn);
        if (answer == verdict::dead_end) {
            walk_.give_up_below(row);
            wait_ = nodes_per_turn;
        } else if (answer == verdict::completable) {
            // The look-ahead cannot see a user's `forbidden`, which may reject every board that it
            // finds. So wait longer after each. Without that, such a table takes 2.5x as long.
            witness_ = scout_.completion(puzzle);
            patience_ = wait_ = wait_ < long_patience ? 2 * wait_ : wait_;
        }
        return true;
    }

    [[nodiscard]] constexpr any_placement top_queens() const {
        return walk_.queens(walk_.next_row());
    }
    /// The solution at which the search stopped.
    [[nodiscard]] constexpr const any_placement& queens() const noexcept { return witness_; }
    [[nodiscard]] constexpr std::uint64_t nodes() const noexcept { return nodes_; }
    [[nodiscard]] constexpr std::uint64_t effort() const noexcept { return scout_.effort(); }

private:
    backtracker<Puzzle> walk_;
    look_ahead<Puzzle> scout_;
    any_placement witness_;  // the last full board that either found: its rows are in no doubt
    any_placement asked_;
    std::uint32_t patience_ = short_patience;  // the nodes until the next look
    std::uint32_t wait_ = nodes_per_turn;
    std::uint64_t nodes_ = 0;
};

}  // namespace nqueens::detail
