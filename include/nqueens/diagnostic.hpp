// What parse_layout and parse_regions say about a text.
#pragma once

#include <nqueens/detail/support/cxx20.hpp>

#include <cstddef>
#include <string_view>

namespace nqueens {

/// A place in a text, counted in lines and characters from 1, and what there is to say about it.
/// The message is static and null-terminated.
struct diagnostic {
    std::size_t line = 0;
    std::size_t column = 0;
    std::string_view message;
};

}  // namespace nqueens
