// Can these top rows be completed? To answer that, the other rows may be filled in any order.
//
// Fill whatever is forced. Then find the line with the fewest open squares, and try each of them in
// turn. Like the backtracker, this keeps its own stack, so it can stop and go on later.
//
// A user's `forbidden` needs the rows above in order, so it is left out. That can only turn a "no"
// into a "yes", and a "yes" prunes nothing.
#pragma once

#include <cstddef>
#include <cstdint>

#include <nqueens/detail/search/position.hpp>
#include <nqueens/detail/search/tightest_line.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail {

enum class verdict : std::uint8_t { undecided, completable, dead_end };

template <class Puzzle>
class look_ahead {
public:
    /// Takes up the question for these queens, which the puzzle allows so far.
    constexpr void ask(const Puzzle& puzzle, const any_placement& top) {
        position<Puzzle> start(puzzle);
        for (std::size_t row = 0; row != top.size(); ++row) {
            start.place(puzzle, row, column_bit(top[row]));
        }
        board_ = start;
        depth_ = 0;
    }

    /// Works on the question until it is settled, or has had about this much more effort.
    constexpr verdict advance(const Puzzle& puzzle, std::uint32_t allowed) {
        position<Puzzle> board = board_;  // a local, which the evaluator reaches sooner
        verdict answer = verdict::undecided;
        do {
            answer = step(puzzle, board);
        } while (answer == verdict::undecided && board.effort < allowed);
        effort_ += board.effort;
        board.effort = 0;
        board_ = board;
        return answer;
    }

    /// The whole board, after the verdict `completable`.
    [[nodiscard]] constexpr any_placement completion(const Puzzle& puzzle) const noexcept {
        return board_.pieces(puzzle.size);
    }

    /// All work so far, in the units of position.hpp.
    [[nodiscard]] constexpr std::uint64_t effort() const noexcept { return effort_; }

private:
    /// A line whose squares are being tried. Its `top` moves down as they run out.
    struct choice {
        board_line line;
        column_mask untried = 0;      // in the top row
        std::uint8_t empty_rows = 0;  // before the choice
    };

    constexpr verdict step(const Puzzle& puzzle, position<Puzzle>& board) {
        if (board.place_forced(puzzle)) {
            if (board.empty_rows() == 0) return verdict::completable;
            const board_line line = tightest_line<Puzzle>::of(puzzle, board);
            stack_[depth_++] = {.line = line,
                                .untried = open_at_top(puzzle, board, line),
                                .empty_rows = static_cast<std::uint8_t>(board.empty_rows())};
        }
        for (; depth_ != 0; --depth_) {
            choice& last = stack_[depth_ - 1];
            board.take_back(puzzle, last.empty_rows);
            for (; last.untried == 0 && last.line.top != last.line.bottom; ++board.effort) {
                ++last.line.top;
                last.untried = open_at_top(puzzle, board, last.line);
            }
            if (last.untried == 0) continue;
            board.place(puzzle, last.line.top, last.untried);
            last.untried &= last.untried - 1;
            return verdict::undecided;
        }
        return verdict::dead_end;
    }

    static constexpr column_mask open_at_top([[maybe_unused]] const Puzzle& puzzle,
                                             const position<Puzzle>& board,
                                             const board_line& line) {
        if (!board.is_empty(line.top)) return 0;
        if constexpr (Puzzle::has_regions) {
            if (line.region != board_line::no_region) {
                return board.open_in(line.top) &
                       puzzle.regions().maps[line.region].squares[line.top];
            }
        }
        return board.open_in(line.top) & line.columns;
    }

    position<Puzzle> board_;
    choice stack_[max_size]{};
    std::size_t depth_ = 0;
    std::uint64_t effort_ = 0;
};

}  // namespace nqueens::detail
