// Printing placements, boards and layouts. Every row of a board or layout ends in a newline.
#pragma once

#include <concepts>
#include <cstddef>
#include <ostream>
#include <string_view>
#include <version>

#include <nqueens/board.hpp>
#include <nqueens/layout.hpp>
#include <nqueens/placement.hpp>

// libc++ has had <format> since version 17, but its feature macro only since 19.
#if defined(__cpp_lib_format) || (defined(_LIBCPP_VERSION) && _LIBCPP_VERSION >= 170000)
#define NQUEENS_HAS_FORMAT
#include <format>
#endif

namespace nqueens {
namespace detail {

template <class Placement>
std::ostream& operator<<(std::ostream& out, const basic_board<Placement>& rows) {
    for (const std::string_view row : rows) out << row << '\n';
    return out;
}

}  // namespace detail

/// Prints `1 3 0 2`, with no newline. It is a template because every range of integers converts to
/// an any_placement, and printing a std::vector<int> is not ours to define.
template <std::same_as<any_placement> Placement>
std::ostream& operator<<(std::ostream& out, const Placement& queens) {
    for (std::size_t row = 0; row < queens.size(); ++row) {
        if (row != 0) out << ' ';
        out << unsigned{queens[row]};
    }
    return out;
}

/// parse_layout reads this form back.
inline std::ostream& operator<<(std::ostream& out, const layout& squares) {
    for (std::size_t row = 0; row < squares.size(); ++row) {
        for (std::size_t column = 0; column < squares.size(); ++column) {
            out << static_cast<char>(squares.squares_.get(row, column));
        }
        out << '\n';
    }
    return out;
}

}  // namespace nqueens

#ifdef NQUEENS_HAS_FORMAT
/// The same text as <<. It takes no format options.
template <class Placement>
struct std::formatter<nqueens::detail::basic_board<Placement>, char> {
    constexpr auto parse(std::format_parse_context& context) { return context.begin(); }

    template <class Context>
    auto format(const nqueens::detail::basic_board<Placement>& rows, Context& context) const {
        auto out = context.out();
        for (const std::string_view row : rows) out = std::format_to(out, "{}\n", row);
        return out;
    }
};
#endif
