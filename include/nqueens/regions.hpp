// The coloured regions of the Queens game, as one rule.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include <nqueens/detail/arguments/checks.hpp>
#include <nqueens/detail/parse/level_reader.hpp>
#include <nqueens/detail/parse/result.hpp>
#include <nqueens/detail/support/integer.hpp>
#include <nqueens/detail/support/standard_errors.hpp>
#include <nqueens/detail/support/tally.hpp>
#include <nqueens/detail/support/utf8.hpp>
#include <nqueens/diagnostic.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>
#include <nqueens/rules.hpp>

namespace nqueens {

/// An N x N board cut into N regions, each of which gets one piece. A region need not be connected.
/// One type for every size up to 32 x 32.
class regions {
public:
    /// No squares at all. Every search refuses it.
    constexpr regions() = default;

    /// One argument a row, and one character a square. Throws std::invalid_argument, with the
    /// place, if they are ragged, not square, or not N regions; std::out_of_range past 32 rows.
    template <std::convertible_to<std::string_view>... Rows>
        requires(sizeof...(Rows) > 0)
    NQUEENS_MAY_REFUSE constexpr explicit regions(const Rows&... rows)
        : size_(detail::checked_size(sizeof...(Rows))) {
        const row_of_names drawn[] = {row_of_names(rows)...};
        bool ragged = false;
        for (const row_of_names& row : drawn) ragged = ragged || row.width != drawn[0].width;
        for (std::size_t row = 0; ragged && row < size_; ++row) {
            expect(drawn[row].width == size_, row, 0,
                   "the level is ragged: give each row as many squares as there are rows");
        }
        expect(drawn[0].width == size_, size_ - 1, 0,
               "the level is not N x N: it needs as many rows as columns");
        number_regions(drawn);
    }

    [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }

    /// The square's region. Regions count from 0, in the order that a reader meets them. Throws
    /// std::out_of_range.
    template <detail::integer Row, detail::integer Column>
    [[nodiscard]] NQUEENS_MAY_REFUSE constexpr std::size_t at(Row row, Column column) const {
        return at(square{.row = detail::to_index(row), .column = detail::to_index(column)});
    }
    [[nodiscard]] NQUEENS_MAY_REFUSE constexpr std::size_t at(square where) const {
        detail::check_on_board(where.row, where.column, size_);
        return region_of_[where.row][where.column];
    }

    /// Written out, because nvcc cannot evaluate a defaulted == over an array of arrays.
    friend constexpr bool operator==(const regions& left, const regions& right) noexcept {
        bool same = left.size_ == right.size_;
        for (std::size_t row = 0; row < left.size_; ++row) {
            for (std::size_t column = 0; column < left.size_; ++column) {
                same = same && left.region_of_[row][column] == right.region_of_[row][column];
            }
        }
        return same;
    }

    // What makes it a rule: see rule.hpp and hooks.hpp.

    using built_in = regions;

    /// The next row's squares in regions that have their piece already.
    [[nodiscard]] NQUEENS_MAY_REFUSE constexpr column_mask forbidden(
        std::size_t n, const any_placement& above) const {
        if (n != size_) detail::checked_size(n, *this);  // refuses, where a wrapper hid the misfit
        const std::size_t next = above.size();
        if (next >= size_) return 0;
        const std::uint8_t* const columns = above.data();
        column_mask taken = 0;  // one bit a region
        for (std::size_t row = 0; row != next; ++row) {
            taken |= column_mask{1} << region_of_[row][columns[row]];
        }
        const std::uint8_t* const below = region_of_[next];
        column_mask squares = 0;
        for (std::size_t at = size_; at-- != 0;) squares = squares << 1 | (taken >> below[at] & 1U);
        return squares;
    }

    [[nodiscard]] constexpr detail::misfit misfit_at(std::size_t n) const noexcept {
        return n == size_ ? detail::misfit::none : detail::misfit::regions;
    }

    /// Not part of the interface: a template argument may have no private data, and nvcc passes
    /// one on to its host compiler as a braced list of that data.
    std::size_t size_ = 0;
    std::uint8_t region_of_[detail::max_size][detail::max_size]{};
    constexpr regions(std::size_t size, const decltype(region_of_)& region_of) noexcept
        : size_(size) {
        for (std::size_t row = 0; row < size_; ++row) {
            for (std::size_t column = 0; column < size_; ++column) {
                region_of_[row][column] = region_of[row][column];
            }
        }
    }

private:
    struct row_of_names {
        char32_t names[detail::max_size]{};
        std::size_t width = 0;

        constexpr explicit row_of_names(std::string_view text) noexcept {
            for (std::size_t at = 0; at < text.size();) {
                const detail::code_point next = detail::code_point_at(text.data(), at, text.size());
                at += next.bytes;
                if (!detail::is_invisible(next.code)) names[width++ % detail::max_size] = next.code;
            }
        }
    };

    struct name_at {
        char32_t digest = 0;
        std::size_t at = 0;
        constexpr bool operator==(const name_at& other) const { return digest == other.digest; }
    };

    /// "CCA", "CAA", "BBB" becomes 0 0 1, 0 1 1, 2 2 2. Of too many names, the rarest is blamed.
    NQUEENS_MAY_REFUSE constexpr void number_regions(const row_of_names* drawn) {
        detail::tally<name_at, detail::max_size + 1> met;
        for (std::size_t at = 0; at < size_ * size_; ++at) {
            const std::size_t region =
                met.add({.digest = drawn[at / size_].names[at % size_], .at = at});
            region_of_[at / size_][at % size_] = static_cast<std::uint8_t>(region);
        }
        const std::size_t rarest = met.rarest().at;
        expect(met.count <= size_, rarest / size_, rarest % size_,
               "too many regions: a level has exactly N");
        expect(met.count == size_, 0, 0, "too few regions: a level has exactly N");
    }

    NQUEENS_MAY_REFUSE static constexpr void expect(bool holds, std::size_t row, std::size_t column,
                                                    const char* message) {
        if (!holds) detail::refuse_at(row + 1, column + 1, message);
    }
};

using regions_result = detail::parse::result<regions>;

/// Reads one level from UTF-8 text, in any of the forms in docs/board-files.md.
[[nodiscard]] constexpr regions_result parse_regions(std::string_view text) noexcept {
    const detail::parse::level_reading read = detail::parse::read_level(text);
    const regions level = read.error ? regions() : regions(read.size, read.region_of);
    return {level, text, read.error, read.note};
}

}  // namespace nqueens
