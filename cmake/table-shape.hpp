// Leaves a table's shape in its object file, for table-header.cmake to read: a cross build can run
// nothing, and a second compilation would search a second time. Include it after table.cpp.
#pragma once

#include <array>
#include <cstddef>

namespace nqueens::detail {

using shape = c_array<decltype(::nqueens_table())>;

#ifdef __GXX_ABI_VERSION
// The numbers stand in the mangled name of a variable that has no bytes, so the program gains none.
#pragma GCC diagnostic ignored "-Wpedantic"
namespace {  // NOLINT(cert-dcl59-cpp): this header has one includer
template <unsigned long... Numbers>
[[gnu::used]] constexpr char nqueens_shape[0] = {};

template const char nqueens_shape<shape::count, shape::width, shape::bits, shape::is_signed>[0];
}  // namespace
#else
// Other compilers mangle in other ways, so here it is text that reads like that name.
using marker = std::array<char, 72>;

template <unsigned long... Numbers>
inline constexpr marker nqueens_shape = [] {
    marker text{"nqueens_shapeIJ"};
    std::size_t at = 15;
    for (const unsigned long number : std::array{Numbers...}) {
        text[at++] = 'L';
        text[at++] = 'm';
        for (unsigned long unit = 1'000'000'000; unit != 0; unit /= 10) {
            text[at++] = static_cast<char>('0' + (number / unit % 10));
        }
        text[at++] = 'E';
    }
    return text;
}();

template const marker nqueens_shape<shape::count, shape::width, shape::bits, shape::is_signed>;
#endif

}  // namespace nqueens::detail
