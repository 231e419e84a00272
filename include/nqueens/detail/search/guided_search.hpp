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
#include <nqueens/placement.hpp>

namespace nqueens::detail {

/// Every call must pass the same puzzle. It is no member, so that a slice does not copy it.
template <class Puzzle>
class guided_search {
public:
    constexpr explicit guided_search(const Puzzle& puzzle) : walk_(puzzle) {}

    /// Searches on for as long as it takes. False when no solution is left.
    constexpr bool find_next(const Puzzle& puzzle) {
        while (true) {
            const stopped where = walk(puzzle, patience_);
            if (where != stopped::out_of_nodes) return where == stopped::at_solution;
            look(puzzle);
        }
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
            learn_from_solution();
        }
        return where;
    }

    /// The look-ahead's turn.
    constexpr void look(const Puzzle& puzzle) {
        patience_ = short_walk;
        looked_ = true;
        const any_placement doubtful = rows_in_doubt();
        if (doubtful.empty()) return;
        if (doubtful != asked_) scout_.ask(puzzle, asked_ = doubtful);

        const verdict answer = scout_.advance(puzzle, effort_per_look);
        if (answer == verdict::dead_end) {
            walk_.give_up_below(doubtful.size() - 1);
            backoff_ = short_walk;
        } else if (answer == verdict::completable) {
            // Each "yes" in a row saves nothing, so wait twice as long before the next question.
            witness_ = scout_.completion(puzzle);
            if (backoff_ < long_walk_) backoff_ *= 2;
            patience_ = backoff_;
        }
    }

    [[nodiscard]] constexpr bool wants_a_look() const noexcept { return patience_ == 0; }
    /// The solution at which the search stopped.
    [[nodiscard]] constexpr const any_placement& queens() const noexcept { return witness_; }
    [[nodiscard]] constexpr std::uint64_t nodes() const noexcept { return nodes_; }
    [[nodiscard]] constexpr std::uint64_t effort() const noexcept { return scout_.effort(); }

private:
    static constexpr std::uint32_t short_walk = 4;
    static constexpr std::uint32_t usual_walk = 2048;
    static constexpr std::uint32_t longest_walk = 1UL << 22;
    static constexpr std::uint32_t effort_per_look = 1000;

    /// On a large open board, solutions lie far apart and the backtracker still reaches them
    /// sooner. So each that it reaches alone can earn it a longer walk, and each other costs some.
    constexpr void learn_from_solution() {
        const std::uint32_t walked = long_walk_ - patience_;
        if (looked_) {
            if (long_walk_ > usual_walk) long_walk_ -= long_walk_ / 4;
        } else if (walked > long_walk_ / 16 && long_walk_ < longest_walk) {
            long_walk_ *= 2;
        }
        patience_ = long_walk_;
        looked_ = false;
    }

    /// The backtracker's queens, down to the first that differs from the witness, if one does.
    [[nodiscard]] constexpr any_placement rows_in_doubt() const {
        any_placement top = walk_.queens(walk_.next_row());
        for (std::size_t row = 0; row < top.size(); ++row) {
            if (witness_.empty() || top[row] != witness_[row]) {
                top.end_with(row, top[row]);
                return top;
            }
        }
        return {};
    }

    backtracker<Puzzle> walk_;
    look_ahead<Puzzle> scout_;
    any_placement witness_;  // the last full board that either found: its rows are in no doubt
    any_placement asked_;
    std::uint32_t patience_ = usual_walk / 8;  // the nodes until the next look
    std::uint32_t long_walk_ = usual_walk;     // the patience after a solution
    std::uint32_t backoff_ = short_walk;       // the patience after a "yes"
    bool looked_ = true;                       // since the last solution
    std::uint64_t nodes_ = 0;
};

}  // namespace nqueens::detail
