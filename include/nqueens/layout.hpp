// A whole puzzle as one rule: a board of given queens, blocked squares and open squares.
#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string_view>

#include <nqueens/detail/arguments/checks.hpp>
#include <nqueens/detail/parse/board_reader.hpp>
#include <nqueens/detail/parse/result.hpp>
#include <nqueens/detail/support/integer.hpp>
#include <nqueens/detail/support/standard_errors.hpp>
#include <nqueens/diagnostic.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>
#include <nqueens/rules.hpp>

namespace nqueens {

/// What a square of a layout holds. The values are the characters that draw it.
enum class cell : char { open = '.', queen = 'Q', blocked = '#' };

namespace detail {

/// The squares of a layout, with no checks.
struct grid {
    std::size_t size = 0;
    column_mask queens[max_size]{};
    column_mask blocked[max_size]{};

    [[nodiscard]] constexpr cell get(std::size_t row, std::size_t column) const noexcept {
        if ((queens[row] & column_bit(column)) != 0) return cell::queen;
        return (blocked[row] & column_bit(column)) != 0 ? cell::blocked : cell::open;
    }

    constexpr void set(std::size_t row, std::size_t column, cell content) noexcept {
        const column_mask bit = column_bit(column);
        queens[row] = (queens[row] & ~bit) | (content == cell::queen ? bit : 0);
        blocked[row] = (blocked[row] & ~bit) | (content == cell::blocked ? bit : 0);
    }

    friend constexpr bool operator==(const grid&, const grid&) = default;
};

}  // namespace detail

/// One type for every size up to 32 x 32, so that levels of mixed sizes fit in one array. A call
/// that is refused leaves the layout as it was.
class layout {
public:
    /// No squares at all. Every search refuses it.
    constexpr layout() = default;

    /// An open n x n board. Throws std::out_of_range.
    template <detail::integer Size>
    NQUEENS_MAY_REFUSE constexpr explicit layout(Size n)
        : squares_{.size = detail::checked_size(n)} {}

    /// One argument a row, drawn with 'Q', '#' and '.'. Throws std::invalid_argument.
    template <std::convertible_to<std::string_view>... Rows>
        requires(sizeof...(Rows) > 0)
    NQUEENS_MAY_REFUSE constexpr explicit layout(const Rows&... rows) : layout(sizeof...(Rows)) {
        const std::string_view texts[] = {rows...};
        for (const std::string_view text : texts) {
            expect(text.size() == texts[0].size(),
                   "nqueens: the layout is ragged: its rows differ in length");
            for (const char drawn : text) {
                expect(drawn == 'Q' || drawn == '#' || drawn == '.',
                       "nqueens: unknown character in a layout: use Q, # and .");
            }
        }
        expect(texts[0].size() == size(),
               "nqueens: the layout is not N x N: it needs as many rows as columns");

        for (std::size_t row = 0; row < size(); ++row) {
            for (std::size_t column = 0; column < size(); ++column) {
                squares_.set(row, column, cell{texts[row][column]});
            }
        }
    }

    [[nodiscard]] constexpr std::size_t size() const noexcept { return squares_.size; }

    /// Whether the square is on the board. The next four throw std::out_of_range if it is not.
    [[nodiscard]] constexpr bool contains(square where) const noexcept {
        return where.row < size() && where.column < size();
    }

    [[nodiscard]] NQUEENS_MAY_REFUSE constexpr cell at(square where) const {
        detail::check_on_board(where.row, where.column, size());
        return squares_.get(where.row, where.column);
    }

    /// Gives a queen, even one under attack. Throws std::invalid_argument on a blocked square.
    NQUEENS_MAY_REFUSE constexpr layout& place(square where) {
        expect(at(where) != cell::blocked, "nqueens: the square is blocked; clear it first");
        squares_.set(where.row, where.column, cell::queen);
        return *this;
    }

    /// Throws std::invalid_argument on a square that holds a queen.
    NQUEENS_MAY_REFUSE constexpr layout& block(square where) {
        expect(at(where) != cell::queen, "nqueens: the square holds a queen; clear it first");
        squares_.set(where.row, where.column, cell::blocked);
        return *this;
    }

    /// Makes the square open.
    NQUEENS_MAY_REFUSE constexpr layout& clear(square where) {
        if (at(where) != cell::open) squares_.set(where.row, where.column, cell::open);
        return *this;
    }

    // The same five, for a row and a column of any integer types.

    [[nodiscard]] constexpr bool contains(detail::integer auto row,
                                          detail::integer auto column) const noexcept {
        return contains(square_at(row, column));
    }
    [[nodiscard]] NQUEENS_MAY_REFUSE constexpr cell at(detail::integer auto row,
                                                       detail::integer auto column) const {
        return at(square_at(row, column));
    }
    NQUEENS_MAY_REFUSE constexpr layout& place(detail::integer auto row,
                                               detail::integer auto column) {
        return place(square_at(row, column));
    }
    NQUEENS_MAY_REFUSE constexpr layout& block(detail::integer auto row,
                                               detail::integer auto column) {
        return block(square_at(row, column));
    }
    NQUEENS_MAY_REFUSE constexpr layout& clear(detail::integer auto row,
                                               detail::integer auto column) {
        return clear(square_at(row, column));
    }

    friend constexpr bool operator==(const layout&, const layout&) = default;

    // What makes it a rule.

    using built_in = layout;

    static constexpr column_mask forbidden(std::size_t, const any_placement&) noexcept { return 0; }

    [[nodiscard]] NQUEENS_MAY_REFUSE constexpr column_mask closed(std::size_t n,
                                                                  std::size_t row) const {
        if (n != size()) detail::checked_size(n, *this);  // refuses, where a wrapper hid the misfit
        const column_mask queens = squares_.queens[row];
        if (queens == 0) return squares_.blocked[row];
        return std::has_single_bit(queens) ? ~queens : ~column_mask{0};
    }

    [[nodiscard]] constexpr detail::misfit misfit_at(std::size_t n) const noexcept {
        return n == size() ? detail::misfit::none : detail::misfit::layout;
    }

    /// Not part of the interface: a template argument may have no private data, and nvcc passes
    /// one on to its host compiler as a braced list of that data.
    detail::grid squares_;
    constexpr explicit layout(const detail::grid& squares) noexcept : squares_(squares) {}

private:
    static constexpr square square_at(detail::integer auto row,
                                      detail::integer auto column) noexcept {
        return {.row = detail::to_index(row), .column = detail::to_index(column)};
    }

    NQUEENS_MAY_REFUSE static constexpr void expect(bool holds, const char* message) {
        detail::refuse_unless<detail::invalid_argument>(holds, message);
    }
};

/// Two given queens that attack each other, in reading order.
struct conflict {
    square first;
    square second;

    friend constexpr bool operator==(const conflict&, const conflict&) = default;
};

/// The first such pair, if any. Pass pieces, such as `toroidal` or `rooks`, to use their moves.
template <detail::piece... Pieces>
[[nodiscard]] constexpr std::optional<conflict> first_conflict(const layout& puzzle,
                                                               const Pieces&...) noexcept {
    const std::size_t n = puzzle.size();
    for (std::size_t at = 0; at < n * n; ++at) {
        const square queen{.row = at / n, .column = at % n};
        if (puzzle.squares_.get(queen.row, queen.column) != cell::queen) continue;

        for (std::size_t row = queen.row; row < n; ++row) {
            const column_mask attacked = row == queen.row
                                             ? ~column_mask{1} << queen.column
                                             : detail::attacks(detail::moves_of<Pieces...>(), n,
                                                               queen.column, row - queen.row);
            if (const column_mask hit = attacked & puzzle.squares_.queens[row]) {
                const auto column = static_cast<std::size_t>(std::countr_zero(hit));
                return conflict{.first = queen, .second = {.row = row, .column = column}};
            }
        }
    }
    return std::nullopt;
}

/// What parse_layout returns: a layout or an error, in the manner of std::expected.
using parse_result = detail::parse::result<layout>;

/// Reads one board from UTF-8 text, in any of the forms in docs/board-files.md.
[[nodiscard]] constexpr parse_result parse_layout(std::string_view text) noexcept {
    const detail::parse::board_reading read = detail::parse::read_board(text);
    layout puzzle;
    puzzle.squares_.size = read.size;
    for (std::size_t row = 0; row < read.size; ++row) {
        puzzle.squares_.queens[row] = read.queens[row];
        puzzle.squares_.blocked[row] = read.blocked[row];
    }
    return {puzzle, text, read.error, read.note};
}

}  // namespace nqueens
