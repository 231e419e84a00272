// One rule in the form that the search wants: with both members, whichever it came with.
#pragma once

#include <cstddef>
#include <cstdint>

#include <nqueens/placement.hpp>
#include <nqueens/rule.hpp>

namespace nqueens::detail {

template <class Rule>
concept region_rule = built_in<Rule> && requires(const Rule& rule) { rule.region_of_; };

/// Whether the search must call this rule's `forbidden` for each queen that it places.
template <class Rule>
concept asked_each_row = has_forbidden<Rule> && (!built_in<Rule> || region_rule<Rule>);

/// The index keeps two rules of one type apart, which is all of std::tuple that is needed here.
template <std::size_t Index, class Rule>
struct stored_rule {
    Rule rule;

    [[nodiscard]] constexpr column_mask closed([[maybe_unused]] std::size_t n,
                                               [[maybe_unused]] std::size_t row) const {
        if constexpr (has_closed<Rule>) return static_cast<column_mask>(rule.closed(n, row));
        return 0;
    }

    [[nodiscard]] constexpr column_mask forbidden(
        [[maybe_unused]] std::size_t n, [[maybe_unused]] const any_placement& above) const {
        if constexpr (asked_each_row<Rule>) {
            return static_cast<column_mask>(rule.forbidden(n, above));
        }
        return 0;
    }
};

/// The squares of one region, and the rows that it spans.
struct region_map {
    column_mask squares[max_size]{};
    std::uint8_t top = max_size;
    std::uint8_t bottom = 0;
};

/// Regions know the region of each square. The look-ahead also wants the squares of each region.
template <std::size_t Index, region_rule Rule>
struct stored_rule<Index, Rule> {
    Rule rule;
    region_map maps[max_size]{};

    constexpr explicit stored_rule(const Rule& to_keep) : rule(to_keep) {
        for (std::uint8_t row = 0; row != rule.size_; ++row) {
            for (std::size_t column = 0; column < rule.size_; ++column) {
                region_map& map = maps[rule.region_of_[row][column]];
                map.squares[row] |= column_mask{1} << column;
                if (map.top > row) map.top = row;
                map.bottom = row;
            }
        }
    }

    static constexpr column_mask closed(std::size_t, std::size_t) noexcept { return 0; }

    [[nodiscard]] constexpr column_mask forbidden(std::size_t n, const any_placement& above) const {
        return rule.forbidden(n, above);
    }
};

}  // namespace nqueens::detail
