// The checks of a puzzle's arguments. They need <stdexcept>, so table.hpp does not include them.
#pragma once

#include <cstddef>
#include <string_view>

#include <nqueens/detail/arguments/misfit.hpp>
#include <nqueens/detail/support/integer.hpp>
#include <nqueens/detail/support/standard_errors.hpp>

namespace nqueens::detail::inline NQUEENS_ERROR_MODE {

template <integer Size, class... Rules>
constexpr std::size_t checked_size(Size n, const Rules&... rules) {
    const misfit why = first_misfit(to_index(n), rules...);
    explain(why, [why](const char* message) {
        refuse_unless<out_of_range>(why != misfit::size, message);
        refuse_unless<invalid_argument>(why == misfit::none, message);
    });
    return to_index(n);
}

constexpr void check_on_board(std::size_t row, std::size_t column, std::size_t size) {
    refuse_unless<out_of_range>(row < size && column < size,
                                "nqueens: the square is off the board");
}

/// Refuses with a place before the message. Both numbers are from 1 to 32.
constexpr void refuse_at(std::size_t row, std::size_t column, const char* message) {
    char text[160]{};
    std::size_t size = 0;
    const auto append = [&](std::string_view part, std::size_t number = 0) {
        for (const char letter : part) text[size++] = letter;
        if (number >= 10) text[size++] = static_cast<char>('0' + number / 10);
        if (number != 0) text[size++] = static_cast<char>('0' + number % 10);
    };
    append("nqueens: row ", row);
    append(", column ", column);
    append(" (counting from 1): ");
    append(stop_compiler_at(row, column, message));
    refuse_unless<invalid_argument>(false, text);
}

}  // namespace nqueens::detail::inline NQUEENS_ERROR_MODE
