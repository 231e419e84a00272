// Can these top rows be completed? To answer that, the other rows may be filled in any order.
//
// Fill whatever is forced. Then guess a square of the line with the least room, and keep the board
// without that square on a stack, to come back to at a dead end. Like the backtracker, this can
// stop at any point and go on later.
//
// A user's `forbidden` needs the rows above in order, so it is left out. That can only turn a "no"
// into a "yes", and a "yes" prunes nothing.
#pragma once

#include <cstddef>
#include <cstdint>

#include <nqueens/detail/search/position.hpp>
#include <nqueens/placement.hpp>

namespace nqueens::detail {

enum class verdict : std::uint8_t { undecided, completable, dead_end };

template <class Puzzle>
class look_ahead {
public:
    /// Takes up the question for these queens, which the puzzle allows so far.
    constexpr void ask(const Puzzle& puzzle, const any_placement& top) {
        stack_[0] = position<Puzzle>(puzzle, top, effort_);
        depth_ = 0;
    }

    /// Works on the question until it is settled, or has had about this much more effort.
    constexpr verdict advance(const Puzzle& puzzle, std::uint64_t allowed) {
        position<Puzzle> now = stack_[depth_];  // a local, which the evaluator reaches sooner
        std::uint64_t spent = 0;
        verdict answer = verdict::undecided;
        while (answer == verdict::undecided && spent < allowed) answer = step(puzzle, now, spent);
        stack_[depth_] = now;
        effort_ += spent;
        return answer;
    }

    /// The whole board, after the verdict `completable`.
    [[nodiscard]] constexpr any_placement completion(const Puzzle& puzzle) const noexcept {
        return stack_[depth_].pieces(puzzle.size);
    }

    /// All work so far, in the units of position.hpp.
    [[nodiscard]] constexpr std::uint64_t effort() const noexcept { return effort_; }

private:
    constexpr verdict step(const Puzzle& puzzle, position<Puzzle>& now, std::uint64_t& spent) {
        if (now.place_forced(puzzle, spent)) {
            if (now.is_full()) return verdict::completable;
            const line_room line = now.tightest_line(puzzle, spent);
            if (line.room > 1) {
                stack_[depth_] = now;
                stack_[depth_++].close(line.at, line.square);
            }
            if (line.room != 0) {
                now.place(puzzle, line.at, line.square, spent);
                return verdict::undecided;
            }
        }
        if (depth_ == 0) return verdict::dead_end;
        now = stack_[--depth_];
        return verdict::undecided;
    }

    // A question fills at least one row, and so does each guess.
    position<Puzzle> stack_[max_size]{};
    std::size_t depth_ = 0;
    std::uint64_t effort_ = 0;
};

}  // namespace nqueens::detail
