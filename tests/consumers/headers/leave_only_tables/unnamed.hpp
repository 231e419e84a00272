// Arguments with internal linkage, whose slices a debug build must not keep either.
#pragma once

#include <cstddef>

#include <nqueens/rules.hpp>

#include "round_numbers.hpp"

[[maybe_unused]] static constexpr unsigned static_tens(std::size_t at) { return tens(at); }

namespace {  // NOLINT(cert-dcl59-cpp)

struct unnamed_numbers : round_numbers {};

using fixed_int = const int;

/// `Member` chooses the way in which tabulate joins these.
template <class Member>
struct boxed {
    Member member;
};
template <class Member>
constexpr boxed<Member> box(std::size_t) {
    return {};
}

struct off_the_diagonal {
    static constexpr nqueens::column_mask forbidden(std::size_t,
                                                    const nqueens::any_placement& above) {
        return 1U << above.size();
    }
};

}  // namespace
