// Turns what table-value.hpp defined into the table's symbol, and its shape for the C header.
#pragma once

#if defined(__GNUC__) && !defined(__clang_analyzer__)
#pragma GCC system_header  // the warnings of the user's project are not for this file
#endif

// NOLINTBEGIN(misc-definitions-in-headers, cert-dcl59-cpp): an object includes this once
#ifndef NQUEENS_TABLE_ATTRIBUTES
#define NQUEENS_TABLE_ATTRIBUTES
#endif

#define NQUEENS_TABLE_FOR_C ::nqueens::detail::table_for_c<::nqueens_type>(::nqueens_table)

// On these two, C may assume that a large array is aligned to 16.
#if defined(__x86_64__) || defined(__wasm__)
#define NQUEENS_TABLE_ALIGNMENT alignas(16) alignas(decltype(NQUEENS_TABLE_FOR_C))
#else
#define NQUEENS_TABLE_ALIGNMENT
#endif

// Only the symbol has the table's name, so the user's C++ may have a variable of that name too.
#ifdef __USER_LABEL_PREFIX__
#define NQUEENS_QUOTE(word) #word
#define NQUEENS_LABEL(prefix, name) __asm__(NQUEENS_QUOTE(prefix) NQUEENS_QUOTE(name))
#define NQUEENS_TABLE_DECLARATOR \
    nqueens_bytes NQUEENS_LABEL(__USER_LABEL_PREFIX__, NQUEENS_TABLE_NAME)
#else
#define NQUEENS_TABLE_DECLARATOR NQUEENS_TABLE_NAME
#endif

namespace nqueens::detail::exported {
extern "C" {
NQUEENS_TABLE_ALIGNMENT extern constinit const auto NQUEENS_TABLE_DECLARATOR
    NQUEENS_TABLE_ATTRIBUTES = NQUEENS_TABLE_FOR_C;
}
}  // namespace nqueens::detail::exported

// An expression's shape stays in the object file, and the C header is written from there: a cross
// build can run nothing, and a second compilation would compute the table a second time.
#ifndef NQUEENS_TABLE_SIZE
namespace nqueens::detail {

using nqueens_array = c_array<decltype(::nqueens_table())>;
using nqueens_element = c_array<decltype(NQUEENS_TABLE_FOR_C)>::element;
#define NQUEENS_SHAPE                                                                              \
    nqueens_shape<nqueens_array::lengths[0], nqueens_array::lengths[1], nqueens_array::lengths[2], \
                  sizeof(nqueens_element), kind_of<nqueens_element, ::nqueens_type>(),             \
                  enum_bytes_in<nqueens_element>>

#ifdef __GXX_ABI_VERSION
// The numbers stand in the mangled name of a variable that has no bytes, so the program gains none.
#pragma GCC diagnostic ignored "-Wpedantic"
namespace {
template <unsigned long... Numbers>
[[gnu::used]] constexpr char nqueens_shape[0] = {};

template const char NQUEENS_SHAPE[0];
}  // namespace
#else
// Other compilers mangle in other ways, so here it is text that reads like that name.
using marker = std::array<char, 96>;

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

template const marker NQUEENS_SHAPE;
#endif

}  // namespace nqueens::detail
#endif
// NOLINTEND(misc-definitions-in-headers, cert-dcl59-cpp)
