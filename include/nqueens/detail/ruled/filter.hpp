// A table with rules, made by crossing out rows of the plain table. Where the rules leave much of
// the board open, that is far quicker than a search, because the builder can use symmetry.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include <nqueens/detail/search/moves.hpp>
#include <nqueens/detail/table/builder.hpp>
#include <nqueens/detail/table/word.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail {

/// One bit for each of 64 rows of the plain table, set if the rules keep it.
using kept_rows = std::uint64_t;

/// Row `at` of the plain table.
template <std::size_t Size>
constexpr word plain_row(std::size_t at) {
    return at < lower_half<Size>.count
               ? lower_half<Size>.words[at]
               : digits<Size>::right_edge - lower_half<Size>.words[solutions_found<Size> - 1 - at];
}

/// A `stepwise` source of kept_rows. `Fixed` has the board's `size`, and the puzzle as its
/// `value()`. `Kept` is a parameter only so that including this header does not instantiate
/// std::optional.
template <class Fixed, class Kept = kept_rows, class Rows = std::make_index_sequence<Fixed::size>>
class filter;

template <class Fixed, class Kept, std::size_t... Row>
class filter<Fixed, Kept, std::index_sequence<Row...>> {
    using kind = typename Fixed::type;
    // NOLINTBEGIN(performance-enum-size)
    enum : std::size_t { size = Fixed::size };
    enum : column_mask { all_open = whole_row(size) };
    // NOLINTEND(performance-enum-size)
    enum : bool {
        asks_rules = kind::asks_each_row || kind::has_regions || adds_to_a_queen(kind::moves)
    };

public:
    /// A step can call a user's rule 64 times for each row, which is all that a slice has room for.
    enum : std::uint8_t { steps_per_slice = asks_rules ? 1 : 64 };

    [[nodiscard]] constexpr bool done() const { return next_ == solutions_found<size>; }

    constexpr std::optional<Kept> step() {
        kept_rows kept = 0;
        for (kept_rows bit = 1; bit != 0 && !done(); bit <<= 1) {
            const word queens = plain_row<size>(next_++);
            if (!stands_on<Fixed::value().open[Row]...>(queens)) continue;
            if constexpr (asks_rules) {
                if (!obeys_rules(queens)) continue;
            }
            kept |= bit;
        }
        return kept;
    }

private:
    template <column_mask... Open>
    static constexpr bool stands_on(word queens) {
        return ((Open == all_open || (Open >> (queens >> 4 * (size - 1 - Row) & 15) & 1) != 0) &&
                ...);
    }

    /// Asks the rules row by row, as the search would. The table is sorted, so most answers for the
    /// top rows are still there from the placement before.
    constexpr bool obeys_rules(word queens) {
        const auto differing = static_cast<std::size_t>(std::bit_width(queens ^ before_) + 3) / 4;
        before_ = queens;
        if (row_ > size - differing) row_ = size - differing;
        for (;; ruled_out_[++row_] = ruled_out()) {
            const auto column = static_cast<std::uint8_t>(queens >> 4 * (size - 1 - row_) & 15);
            if ((ruled_out_[row_] >> column & 1) != 0) return false;
            if (row_ == size - 1) return true;
            above_.end_with(row_, column);
        }
    }

    [[nodiscard]] constexpr column_mask ruled_out() const {
        const column_mask hit =
            adds_to_a_queen(kind::moves) ? attacks_from(above_, kind::moves, size) : 0;
        return hit | Fixed::value().template forbidden<true>(above_);
    }

    std::size_t next_ = 0;
    word before_ = 0;
    std::size_t row_ = 0;  // how far `before_` got
    any_placement above_;
    column_mask ruled_out_[size]{ruled_out()};
};

template <std::size_t Blocks>
constexpr std::size_t count_kept(const std::array<kept_rows, Blocks>& blocks) {
    std::size_t count = 0;
    for (const kept_rows kept : blocks) count += static_cast<std::size_t>(std::popcount(kept));
    return count;
}

template <std::size_t Size, std::size_t Count, std::size_t Blocks>
constexpr auto unpack_kept(const std::array<kept_rows, Blocks>& blocks) {
    std::array<placement<Size>, Count> table{};
    placement<Size>* const rows = table.data();
    std::size_t row = 0;
    for (std::size_t block = 0; block != Blocks; ++block) {
        std::size_t at = 64 * block;
        for (kept_rows kept = blocks[block]; kept != 0; kept >>= 1, ++at) {
            if ((kept & 1) != 0) digits<Size>::unpack(plain_row<Size>(at), rows[row++]);
        }
    }
    return table;
}

}  // namespace nqueens::detail
