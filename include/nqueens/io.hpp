// Printing boards and layouts. Every row ends in a newline.
#pragma once

#include <cstddef>
#include <ostream>
#include <string_view>
#include <version>

#include <nqueens/board.hpp>
#include <nqueens/layout.hpp>

#ifdef __cpp_lib_format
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

#ifdef __cpp_lib_format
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
