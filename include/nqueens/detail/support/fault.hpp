// Why a board size and some rules do not go together.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>

namespace nqueens::detail {

enum class fault : std::uint8_t {
    none,
    square_off_board,
    layout_of_other_size,
    regions_of_other_size
};

template <class Rule>
constexpr fault fault_of(const Rule& rule, [[maybe_unused]] std::size_t n) noexcept {
    if constexpr (requires {
                      { rule.fault_at_size(n) } -> std::same_as<fault>;
                  }) {
        return rule.fault_at_size(n);
    }
    return fault::none;
}

/// The first fault that any of the rules has.
template <class... Rules>
constexpr fault first_fault([[maybe_unused]] std::size_t n, const Rules&... rules) noexcept {
    const fault faults[] = {fault_of(rules, n)..., fault::none};
    for (const fault which : faults) {
        if (which != fault::none) return which;
    }
    return fault::none;
}

}  // namespace nqueens::detail
