// Why a board size and some rules do not go together.
#pragma once

#include <cstddef>

#include <nqueens/detail/support/bits.hpp>
#include <nqueens/detail/support/hooks.hpp>

namespace nqueens::detail {

template <class Rule>
constexpr misfit misfit_of(const Rule& rule, [[maybe_unused]] std::size_t n) noexcept {
    if constexpr (may_misfit<Rule>) return rule.misfit_at(n);
    return misfit::none;
}

template <class... Rules>
constexpr misfit first_misfit(std::size_t n, const Rules&... rules) noexcept {
    // NOLINTNEXTLINE(misc-const-correctness): it is constant only with no rules
    misfit first = n >= 1 && n <= max_size ? misfit::none : misfit::size;
    return ((first = first == misfit::none ? misfit_of(rules, n) : first), ..., first);
}

/// Calls `say` with the message, if there is one. GCC's errors quote calls and show no values, so
/// each message stands in a call. A static_assert takes only a literal, so tables repeat these.
template <class Say>
constexpr void explain(misfit why, Say say) {
    if (why == misfit::size) say("nqueens: the board size must be from 1 to 32");
    if (why == misfit::square) say("nqueens: a given or blocked square is off the board");
    if (why == misfit::layout) say("nqueens: the layout is not N x N, where N is the board size");
    if (why == misfit::regions) {
        say("nqueens: the regions are not N x N, where N is the board size");
    }
}

}  // namespace nqueens::detail
