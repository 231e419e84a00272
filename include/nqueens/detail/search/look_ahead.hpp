// Can these top rows be completed? To answer that, the rows may be filled in any order.
//
// Every row, column and region needs a piece. So find the line with the fewest open squares. With
// none, this is a dead end. With one, the piece goes there. With more, guess one of them, and keep
// the board without that square to come back to.
//
// A user's `forbidden` needs the rows above in order, so it is left out. That can only turn a "no"
// into a "yes", and a "yes" prunes nothing.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include <nqueens/detail/search/moves.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail {

enum class verdict : std::uint8_t { undecided, completable, dead_end };

template <class Puzzle>
class look_ahead {
public:
    constexpr explicit look_ahead(const Puzzle& puzzle) : size_(puzzle.size) {
        // A piece attacks the same pattern wherever it stands. The two edges show all of it.
        for (std::size_t gap = 1; gap < size_; ++gap) {
            const std::uint64_t right = attacks(Puzzle::moves, size_, 0, gap);
            const std::uint64_t left = attacks(Puzzle::moves, size_, size_ - 1, gap);
            fan_[middle - gap] = fan_[middle + gap] = right << middle | left << (max_size - size_);
        }
        puzzle.map_regions(region_);
    }

    /// Takes up the question for these queens, which the puzzle allows so far.
    constexpr void ask(const Puzzle& puzzle, const any_placement& top) {
        guesses_ = 0;
        now_.free_columns = now_.free_regions = whole_row(size_);
        now_.empty_rows = size_;
        for (std::size_t row = 0; row < size_; ++row) {
            now_.row[size_ - 1 - row] = static_cast<std::uint8_t>(row);
            now_.open[size_ - 1 - row] = puzzle.open[row];
        }
        completion_.end_with(size_ - 1, 0);
        for (const std::uint8_t column : top) place(now_.empty_rows - 1, column);
    }

    /// Works on the question until it is settled, or until effort() passes `until`.
    constexpr verdict advance(std::uint64_t until) {
        while (effort_ <= until) {
            if (now_.empty_rows == 0) return verdict::completable;
            const line tightest = tightest_line();
            if (tightest.room == 0) {
                if (guesses_ == 0) return verdict::dead_end;
                now_ = instead_[--guesses_];
                continue;
            }
            std::size_t at = tightest.from;
            while ((now_.open[at] & squares_of(tightest, at)) == 0) ++at;
            const int column = std::countr_zero(now_.open[at] & squares_of(tightest, at));
            if (tightest.room > 1) {
                instead_[guesses_] = now_;
                instead_[guesses_++].open[at] ^= column_mask{1} << column;
            }
            place(at, static_cast<std::uint8_t>(column));
        }
        return verdict::undecided;
    }

    /// The whole board, after the verdict `completable`.
    [[nodiscard]] constexpr const any_placement& completion() const noexcept { return completion_; }

    /// All work so far, in rows looked at.
    [[nodiscard]] constexpr std::uint64_t effort() const noexcept { return effort_; }

private:
    enum : std::uint8_t { middle = max_size - 1, no_region = max_size };

    /// The empty rows, in no order: entry `at` is row[at], and has the squares open[at].
    struct position {
        column_mask open[max_size]{};
        std::uint8_t row[max_size]{};
        std::size_t empty_rows = 0;
        column_mask free_columns = 0;
        column_mask free_regions = 0;
    };

    /// A row, a column or a region, with `room` open squares. The first is in entry `from` or
    /// later.
    struct line {
        int room = 0;
        std::size_t from = 0;
        column_mask columns = ~column_mask{0};
        std::size_t region = no_region;
    };

    [[nodiscard]] constexpr column_mask squares_of(const line& which, std::size_t at) const {
        return which.region == no_region ? which.columns : region_[which.region][now_.row[at]];
    }

    constexpr line tightest_line() {
        const std::size_t rows = now_.empty_rows;
        effort_ += rows;
        column_mask once = 0;  // the columns with at least one open square
        column_mask twice = 0;
        for (std::size_t at = 0; at != rows; ++at) {
            const column_mask open = now_.open[at];
            if ((open & (open - 1)) == 0) return {.room = open != 0 ? 1 : 0, .from = at};
            twice |= once & open;
            once |= open;
        }
        if (once != now_.free_columns) return {};
        if (once != twice) return {.room = 1, .columns = once ^ twice};

        line best{.room = max_size + 1};
        effort_ += rows;
        for (std::size_t at = 0; at != rows && best.room != 2; ++at) {
            const int room = std::popcount(now_.open[at]);
            if (room < best.room) best = {.room = room, .from = at};
        }
        if constexpr (Puzzle::has_regions) {
            for (std::size_t region = 0; region != size_ && best.room > 1; ++region) {
                if ((now_.free_regions >> region & 1U) == 0) continue;
                int room = 0;
                for (std::size_t at = 0; at != rows && room < best.room; ++at, ++effort_) {
                    if (const column_mask open = now_.open[at] & region_[region][now_.row[at]]) {
                        room += std::popcount(open);
                    }
                }
                if (room < best.room) best = {.room = room, .region = region};
            }
        }
        return best;
    }

    /// Fills entry `filled`, and closes all that the piece attacks.
    constexpr void place(std::size_t filled, std::uint8_t column) {
        const std::size_t row = now_.row[filled];
        const std::size_t rows = --now_.empty_rows;
        now_.row[filled] = now_.row[rows];
        now_.open[filled] = now_.open[rows];
        now_.free_columns ^= column_mask{1} << column;
        completion_[row] = column;
        effort_ += rows;

        const std::size_t down = middle - row;
        const int left = middle - column;
        for (std::size_t at = 0; at != rows; ++at) {
            now_.open[at] &= ~static_cast<column_mask>(fan_[down + now_.row[at]] >> left);
        }
        if constexpr (Puzzle::has_regions) {
            std::size_t region = 0;
            while ((region_[region][row] >> column & 1U) == 0) ++region;
            now_.free_regions ^= column_mask{1} << region;
            for (std::size_t at = 0; at != rows; ++at)
                now_.open[at] &= ~region_[region][now_.row[at]];
            effort_ += rows;
        }
    }

    std::size_t size_;
    /// What a piece on the square (middle, middle) of a board of 63 x 63 would attack in each row.
    std::uint64_t fan_[(2 * middle) + 1]{};
    /// The squares of each region in each row.
    column_mask region_[Puzzle::has_regions ? max_size : 1][Puzzle::has_regions ? max_size : 1]{};

    position now_;
    position instead_[max_size]{};
    std::size_t guesses_ = 0;
    any_placement completion_;
    std::uint64_t effort_ = 0;
};

}  // namespace nqueens::detail
