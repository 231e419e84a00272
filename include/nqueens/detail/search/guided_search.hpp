// The backtracker, with the look-ahead to get it out of branches that hold no solution.
//
// While solutions keep coming, the backtracker runs alone, so an open board pays nothing. Once it
// has gone a while without one, the two take turns. The look-ahead is asked about the fewest top
// rows that are in doubt, and on a "no" the backtracker gives up that whole branch. Neither waits
// for the other, so a hard question cannot hold up an easy search.
#pragma once

#include <cstddef>
#include <cstdint>

#include <nqueens/detail/search/backtracker.hpp>
#include <nqueens/detail/search/look_ahead.hpp>
#include <nqueens/placement.hpp>

namespace nqueens::detail {

template <class Puzzle>
class guided_search {
public:
    constexpr explicit guided_search(const Puzzle& puzzle)
        : puzzle_(puzzle), walk_(puzzle), scout_(puzzle) {}

    /// Searches on for as long as it takes. False when no solution is left.
    constexpr bool find_next() {
        while (true) {
            const stopped where = walk(patience_);
            if (where != stopped::out_of_nodes) return where == stopped::at_solution;
            look(2000);
        }
    }

    /// The backtracker's turn, of at most `nodes` queens.
    constexpr stopped walk(std::size_t nodes) {
        if (nodes > patience_ && patience_ != 0) nodes = patience_;
        std::size_t unused = nodes;
        const stopped where = walk_.advance(puzzle_, unused);
        nodes_ += nodes - unused;
        patience_ -= patience_ != 0 ? nodes - unused : 0;
        if (where == stopped::at_solution) {
            witness_ = walk_.queens();
            patience_ = 2048;
        }
        return where;
    }

    /// The look-ahead's turn, of about this much effort.
    constexpr void look(std::size_t effort) {
        patience_ = 16;
        const any_placement doubtful = rows_in_doubt();
        if (doubtful.empty()) return;
        if (doubtful != asked_) scout_.ask(puzzle_, asked_ = doubtful);

        const verdict answer = scout_.advance(scout_.effort() + effort);
        if (answer == verdict::dead_end) {
            walk_.give_up_below(doubtful.size() - 1);
            after_yes_ = 16;
        } else if (answer == verdict::completable) {
            witness_ = scout_.completion();
            if (after_yes_ < 2048) after_yes_ *= 2;
            patience_ = after_yes_;
        }
    }

    [[nodiscard]] constexpr bool wants_a_look() const noexcept { return patience_ == 0; }
    [[nodiscard]] constexpr const any_placement& queens() const noexcept { return walk_.queens(); }
    [[nodiscard]] constexpr std::uint64_t nodes() const noexcept { return nodes_; }
    [[nodiscard]] constexpr std::uint64_t effort() const noexcept { return scout_.effort(); }

private:
    /// The backtracker's queens, down to the first that differs from the witness. Empty if none
    /// does.
    [[nodiscard]] constexpr any_placement rows_in_doubt() const {
        any_placement top = walk_.queens();
        for (std::size_t row = 0; row < top.size(); ++row) {
            if (witness_.empty() || top[row] != witness_[row]) {
                top.end_with(row, top[row]);
                return top;
            }
        }
        return {};
    }

    Puzzle puzzle_;
    backtracker<Puzzle> walk_;
    look_ahead<Puzzle> scout_;
    any_placement witness_;  // the last full board that either found: its top rows are in no doubt
    any_placement asked_;
    std::size_t patience_ = 2048;
    std::size_t after_yes_ = 16;
    std::uint64_t nodes_ = 0;
};

}  // namespace nqueens::detail
