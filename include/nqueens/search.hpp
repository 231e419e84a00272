// The lazy search: the same answers as the tables, at run time or in a constant expression.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>  // the cheapest header that declares enable_view
#include <string_view>

#include <nqueens/detail/search/backtracker.hpp>
#include <nqueens/detail/search/rule_set.hpp>
#include <nqueens/detail/support/integer.hpp>
#include <nqueens/detail/support/standard_errors.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rules.hpp>

namespace nqueens {

/// Why `search` and `count_solutions` would refuse these arguments, if they would. The text is
/// static and null-terminated.
template <detail::integer Size, rule... Rules>
[[nodiscard]] constexpr std::optional<std::string_view> validate(Size n,
                                                                 const Rules&... rules) noexcept {
    const std::size_t size = detail::to_index(n);
    if (size < 1 || size > detail::max_size) return "nqueens: the board size must be from 1 to 32";
    switch (detail::first_fault(size, rules...)) {
        case detail::fault::square_off_board:
            return "nqueens: a given or blocked square is off the board";
        case detail::fault::layout_of_other_size:
            return "nqueens: the layout is not N x N, where N is the board size";
        case detail::fault::regions_of_other_size:
            return "nqueens: the regions are not N x N, where N is the board size";
        case detail::fault::none:
            break;
    }
    return std::nullopt;
}

namespace detail {

/// Each iterator owns its search, so it outlives the range, and every begin() starts afresh.
template <class Rules>
class search_range {
public:
    class iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = any_placement;
        using difference_type = std::ptrdiff_t;
        using reference = any_placement;
        using pointer = const any_placement*;

        constexpr iterator() = default;
        constexpr explicit iterator(const backtracker<Rules>& start) : search_(start) { ++*this; }

        constexpr any_placement operator*() const { return search_->queens(); }
        constexpr pointer operator->() const { return &search_->queens(); }

        constexpr iterator& operator++() {
            at_end_ = !search_->find_next();
            return *this;
        }
        constexpr iterator operator++(int) {
            iterator before = *this;
            ++*this;
            return before;
        }

        constexpr bool operator==(const iterator& other) const {
            return at_end_ || other.at_end_ ? at_end_ == other.at_end_ : **this == *other;
        }

    private:
        std::optional<backtracker<Rules>> search_;
        bool at_end_ = true;
    };

    constexpr search_range(std::size_t size, const Rules& rules) : start_(size, rules) {}

    [[nodiscard]] constexpr iterator begin() const { return iterator(start_); }
    [[nodiscard]] constexpr iterator end() const { return {}; }

private:
    backtracker<Rules> start_;
};

}  // namespace detail

inline namespace NQUEENS_ERROR_MODE {

/// The solutions in ascending order, each found when the iterator reaches it. Holds copies of the
/// rules. Throws std::out_of_range for a size outside 1 to 32, and std::invalid_argument for
/// anything else that `validate` names.
template <detail::integer Size, rule... Rules>
[[nodiscard]] constexpr detail::search_range<detail::rule_set<Rules...>> search(
    Size n, const Rules&... rules) {
    if (const auto why = validate(n)) detail::refuse<detail::out_of_range>(why->data());
    if (const auto why = validate(n, rules...)) {
        detail::refuse<detail::invalid_argument>(why->data());
    }
    return {detail::to_index(n), detail::rule_set<Rules...>(rules...)};
}

/// How many solutions `search` would yield.
template <detail::integer Size, rule... Rules>
[[nodiscard]] constexpr std::uint64_t count_solutions(Size n, const Rules&... rules) {
    std::uint64_t count = 0;
    for ([[maybe_unused]] const any_placement& queens : nqueens::search(n, rules...)) ++count;
    return count;
}

}  // namespace NQUEENS_ERROR_MODE
}  // namespace nqueens

template <class Rules>
inline constexpr bool std::ranges::enable_view<nqueens::detail::search_range<Rules>> = true;

template <class Rules>
inline constexpr bool std::ranges::enable_borrowed_range<nqueens::detail::search_range<Rules>> =
    true;
