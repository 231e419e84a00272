// Can these top rows be completed? To answer that, the other rows may be filled in any order.
//
// Fill whatever is forced, and count whether the rest can fit. Then find the line with the fewest
// open squares, and try each in turn. This keeps its own stack, so it can stop and go on later.
//
// A user's `forbidden` needs the rows above in order, so it is left out. That can only turn a "no"
// into a "yes", and a "yes" prunes nothing.
#pragma once

#include <cstddef>
#include <cstdint>

#include <nqueens/detail/search/position.hpp>
#include <nqueens/detail/search/tightest_line.hpp>
#include <nqueens/detail/search/tuning.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail {

enum class verdict : std::uint8_t { undecided, completable, dead_end };

template <class Puzzle>
class look_ahead {
public:
    /// Takes up the question for these queens, which the puzzle allows so far.
    constexpr void ask(const Puzzle& puzzle, const any_placement& top) {
        board_ = position<Puzzle>(puzzle, board_.looks);
        for (std::size_t row = 0; row != top.size(); ++row) {
            board_.place(puzzle, row, column_bit(top[row]));
        }
        depth_ = 0;
    }

    /// Works on the question until it is settled, or has had about this much more effort.
    constexpr verdict advance(const Puzzle& puzzle, std::uint32_t allowed) {
        position<Puzzle> board = board_;  // a local, which the evaluator reaches sooner
        verdict answer = verdict::undecided;
        const std::uint64_t enough = board.looks + (allowed / weight);
        while (answer == verdict::undecided && board.looks <= enough) answer = step(puzzle, board);
        board_ = board;
        return answer;
    }

    /// The whole board, after the verdict `completable`.
    [[nodiscard]] constexpr any_placement completion(const Puzzle& puzzle) const noexcept {
        return columns_of(board_.pieces(), puzzle.size);
    }

    /// All work so far, in the units of tuning.hpp.
    [[nodiscard]] constexpr std::uint64_t effort() const noexcept { return board_.looks * weight; }

private:
    constexpr verdict step(const Puzzle& puzzle, position<Puzzle>& board) {
        const std::size_t was_empty = board.empty_rows();
        // Matching the rows at every step would give tight boards a fifth more effort.
        const bool open = board.place_forced(puzzle) && (depth_ != 0 || board.can_match(false));
        const std::size_t empty = board.empty_rows();
        // Each piece goes on and comes off again, and choosing a line takes two looks at each row.
        board.looks += (4 * (was_empty + 1 - empty)) + (open ? 2 * empty : empty / 2);
        if (open && empty == 0) return verdict::completable;

        board_line line = open ? tightest_line<Puzzle>(puzzle, board, failures_).best : no_line;
        if (line.columns != 0) {
            line.untried = open_at_top(puzzle, board, line);
            line.empty_rows = static_cast<std::uint8_t>(empty);
            stack_[depth_++] = line;
        } else if (depth_ != 0) {
            ++failures_[stack_[depth_ - 1].region];
        }
        for (; depth_ != 0; --depth_) {
            board_line& last = stack_[depth_ - 1];
            board.take_back(puzzle, last.empty_rows);
            while (last.untried == 0 && last.top != last.bottom) {
                ++last.top;
                last.untried = open_at_top(puzzle, board, last);
            }
            if (last.untried == 0) continue;
            board.place(puzzle, last.top, last.untried);
            last.untried &= last.untried - 1;
            return verdict::undecided;
        }
        return verdict::dead_end;
    }

    static constexpr column_mask open_at_top([[maybe_unused]] const Puzzle& puzzle,
                                             const position<Puzzle>& board,
                                             const board_line& line) {
        if constexpr (Puzzle::has_regions) {
            if (line.region != board_line::no_region) {
                return board.open_in(line.top) & puzzle.regions.maps[line.region].squares[line.top];
            }
        }
        return board.open_in(line.top) & line.columns;
    }

    enum : std::uint8_t { weight = Puzzle::has_regions ? region_effort : 1 };
    position<Puzzle> board_;
    board_line stack_[max_size]{};
    std::size_t depth_ = 0;
    std::uint32_t failures_[max_size + 1]{};  // the dead ends that came of trying each region
};

}  // namespace nqueens::detail
