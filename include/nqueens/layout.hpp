// A whole puzzle as one rule: a board of given queens, blocked squares and open squares.
#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string_view>

#include <nqueens/detail/parse/grid.hpp>
#include <nqueens/detail/parse/grid_parser.hpp>
#include <nqueens/detail/support/integer.hpp>
#include <nqueens/detail/support/standard_errors.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rules.hpp>

namespace nqueens {

/// One type for every size up to 32 x 32, so that levels of mixed sizes fit in one array. A call
/// that is refused leaves the layout as it was.
class layout {
public:
    /// No squares at all. Every search refuses it.
    constexpr layout() = default;

    /// An open n x n board. Throws std::out_of_range.
    template <detail::integer Size>
    NQUEENS_MAY_REFUSE constexpr explicit layout(Size n) : squares_{.size = detail::to_index(n)} {
        detail::refuse_unless<detail::out_of_range>(size() >= 1 && size() <= detail::max_size,
                                                    "nqueens: the board size must be from 1 to 32");
    }

    /// One argument a row, drawn with 'Q', '#' and '.'. Throws std::invalid_argument.
    template <std::convertible_to<std::string_view>... Rows>
        requires(sizeof...(Rows) > 0)
    NQUEENS_MAY_REFUSE constexpr explicit layout(const Rows&... rows) : layout(sizeof...(Rows)) {
        const std::string_view texts[] = {rows...};
        for (const std::string_view text : texts) {
            expect(text.size() == texts[0].size(),
                   "nqueens: the layout is ragged: its rows differ in length");
            expect(text.find_first_not_of("Q#.") == std::string_view::npos,
                   "nqueens: unknown character in a layout: use Q, # and .");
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
    template <detail::integer Row, detail::integer Column>
    [[nodiscard]] constexpr bool contains(Row row, Column column) const noexcept {
        return detail::to_index(row) < size() && detail::to_index(column) < size();
    }

    template <detail::integer Row, detail::integer Column>
    [[nodiscard]] NQUEENS_MAY_REFUSE constexpr cell at(Row row, Column column) const {
        return squares_.get(checked(row), checked(column));
    }

    /// Gives a queen, even one under attack. Throws std::invalid_argument on a blocked square.
    template <detail::integer Row, detail::integer Column>
    NQUEENS_MAY_REFUSE constexpr layout& place(Row row, Column column) {
        expect(at(row, column) != cell::blocked, "nqueens: the square is blocked; clear it first");
        squares_.set(checked(row), checked(column), cell::queen);
        return *this;
    }

    /// Throws std::invalid_argument on a square that holds a queen.
    template <detail::integer Row, detail::integer Column>
    NQUEENS_MAY_REFUSE constexpr layout& block(Row row, Column column) {
        expect(at(row, column) != cell::queen, "nqueens: the square holds a queen; clear it first");
        squares_.set(checked(row), checked(column), cell::blocked);
        return *this;
    }

    /// Makes the square open.
    template <detail::integer Row, detail::integer Column>
    NQUEENS_MAY_REFUSE constexpr layout& clear(Row row, Column column) {
        squares_.set(checked(row), checked(column), cell::open);
        return *this;
    }

    friend constexpr bool operator==(const layout&, const layout&) = default;

    // What makes it a rule.

    using built_in = layout;

    static constexpr column_mask forbidden(std::size_t, const any_placement&) noexcept { return 0; }

    [[nodiscard]] constexpr column_mask closed(std::size_t, std::size_t row) const noexcept {
        const column_mask queens = squares_.queens[row];
        if (queens == 0) return squares_.blocked[row];
        return std::has_single_bit(queens) ? ~queens : ~column_mask{0};
    }

    [[nodiscard]] constexpr detail::fault fault_at_size(std::size_t n) const noexcept {
        return n == size() ? detail::fault::none : detail::fault::layout_of_other_size;
    }

    /// Not part of the interface: a template argument may have no private data.
    detail::grid squares_;

private:
    template <detail::integer Index>
    [[nodiscard]] NQUEENS_MAY_REFUSE constexpr std::size_t checked(Index row_or_column) const {
        const std::size_t index = detail::to_index(row_or_column);
        detail::refuse_unless<detail::out_of_range>(index < size(),
                                                    "nqueens: the square is off the board");
        return index;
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

/// The first such pair, if any. Pass `toroidal` or `superqueens` to count their moves too.
template <detail::piece... Pieces>
[[nodiscard]] constexpr std::optional<conflict> first_conflict(const layout& puzzle,
                                                               const Pieces&...) noexcept {
    const std::size_t n = puzzle.size();
    for (std::size_t at = 0; at < n * n; ++at) {
        const square queen{.row = at / n, .column = at % n};
        if (puzzle.squares_.get(queen.row, queen.column) != cell::queen) continue;

        for (std::size_t row = queen.row; row < n; ++row) {
            const column_mask attacked =
                row == queen.row ? ~column_mask{1} << queen.column
                                 : detail::attacks<Pieces...>(n, queen.column, row - queen.row);
            if (const column_mask hit = attacked & puzzle.squares_.queens[row]) {
                const auto column = static_cast<std::size_t>(std::countr_zero(hit));
                return conflict{.first = queen, .second = {.row = row, .column = column}};
            }
        }
    }
    return std::nullopt;
}

/// What parse_layout returns: a layout or an error, in the manner of std::expected.
class parse_result {
public:
    constexpr explicit parse_result(const detail::parsed_grid& parsed) noexcept
        : error_(parsed.error), note_(parsed.note) {
        if (has_value()) layout_.squares_ = parsed.squares;
    }

    [[nodiscard]] constexpr bool has_value() const noexcept { return error_.message.empty(); }
    constexpr explicit operator bool() const noexcept { return has_value(); }

    /// Throws std::invalid_argument, with the error's message, if there is no layout.
    [[nodiscard]] NQUEENS_MAY_REFUSE constexpr layout value() const {
        detail::refuse_unless<detail::invalid_argument>(has_value(), error_.message.data());
        return layout_;
    }

    /// After an error, these give a layout of size 0.
    constexpr layout operator*() const noexcept { return layout_; }
    constexpr const layout* operator->() const noexcept { return &layout_; }

    [[nodiscard]] constexpr diagnostic error() const noexcept { return error_; }

    /// Set when a character that has other meanings elsewhere was read as a blocked square.
    [[nodiscard]] constexpr std::optional<diagnostic> note() const noexcept {
        if (note_.message.empty()) return std::nullopt;
        return note_;
    }

private:
    layout layout_;
    diagnostic error_;
    diagnostic note_;
};

/// Reads one board from UTF-8 text, in any of the forms in docs/board-files.md.
[[nodiscard]] constexpr parse_result parse_layout(std::string_view text) noexcept {
    return parse_result(detail::grid_parser::parse(text));
}

}  // namespace nqueens
