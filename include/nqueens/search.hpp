// The lazy search: the same answers as the tables, at run time or in a constant expression.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>  // the cheapest header that declares enable_view
#include <string_view>
#include <utility>

#include <nqueens/detail/arguments/checks.hpp>
#include <nqueens/detail/arguments/misfit.hpp>
#include <nqueens/detail/search/counter.hpp>
#include <nqueens/detail/search/guided_search.hpp>
#include <nqueens/detail/search/puzzle.hpp>
#include <nqueens/detail/support/integer.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/rules.hpp>

namespace nqueens {

/// Why `search` and `count_solutions` would refuse these arguments, if they would. The text is
/// static and null-terminated.
template <detail::integer Size, rule... Rules>
[[nodiscard]] constexpr std::optional<std::string_view> validate(Size n,
                                                                 const Rules&... rules) noexcept {
    const char* reason = nullptr;
    detail::explain(detail::first_misfit(detail::to_index(n), rules...),
                    [&reason](const char* message) { reason = message; });
    if (reason == nullptr) return std::nullopt;
    return reason;
}

namespace detail {

/// Each iterator owns its search, so it outlives the range, and every begin() starts afresh.
template <class Puzzle>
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
        constexpr explicit iterator(const Puzzle& puzzle) : state_(std::in_place, puzzle) {
            ++*this;
        }

        constexpr any_placement operator*() const { return state_->search.queens(); }
        constexpr pointer operator->() const { return &state_->search.queens(); }

        constexpr iterator& operator++() {
            at_end_ = !state_->search.find_next(state_->puzzle);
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
        struct state {
            Puzzle puzzle;
            guided_search<Puzzle> search;

            constexpr explicit state(const Puzzle& start) : puzzle(start), search(start) {}
        };

        std::optional<state> state_;
        bool at_end_ = true;
    };

    constexpr explicit search_range(const Puzzle& puzzle) : puzzle_(puzzle) {}

    [[nodiscard]] constexpr iterator begin() const { return iterator(puzzle_); }
    [[nodiscard]] constexpr iterator end() const { return {}; }

private:
    Puzzle puzzle_;
};

}  // namespace detail

inline namespace NQUEENS_ERROR_MODE {

/// The solutions in ascending order, each found when the iterator reaches it. Holds copies of the
/// rules. Throws std::out_of_range for a size outside 1 to 32, and std::invalid_argument for
/// anything else that `validate` names.
template <detail::integer Size, rule... Rules>
[[nodiscard]] constexpr detail::search_range<detail::puzzle<Rules...>> search(
    Size n, const Rules&... rules) {
    const detail::puzzle<Rules...> puzzle(detail::checked_size(n, rules...), rules...);
    return detail::search_range(puzzle);
}

/// How many solutions `search` would yield.
template <detail::integer Size, rule... Rules>
[[nodiscard]] constexpr std::uint64_t count_solutions(Size n, const Rules&... rules) {
    const std::size_t size = detail::checked_size(n, rules...);
    if constexpr (sizeof...(Rules) == 0) {
        return detail::counter::count(size);
    } else {
        const detail::puzzle<Rules...> puzzle(size, rules...);
        std::uint64_t count = 0;
        for (detail::guided_search all(puzzle); all.find_next(puzzle);) ++count;
        return count;
    }
}

}  // namespace NQUEENS_ERROR_MODE
}  // namespace nqueens

template <class Puzzle>
inline constexpr bool std::ranges::enable_view<nqueens::detail::search_range<Puzzle>> = true;

template <class Puzzle>
inline constexpr bool std::ranges::enable_borrowed_range<nqueens::detail::search_range<Puzzle>> =
    true;
