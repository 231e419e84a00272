// One table as one object file, for C or any other language to link. Define NQUEENS_TABLE_NAME, and
// then one of the first two:
//
//     NQUEENS_TABLE_SIZE          n, for solutions<n>
//     NQUEENS_TABLE_EXPRESSION    any constant std::array of numbers
//     NQUEENS_TABLE_FUNDAMENTAL   with a size: keep the canonical solutions only
//     NQUEENS_TABLE_HEADER        with an expression: the header that it needs, in quotes
//     NQUEENS_TABLE_ATTRIBUTES    where the table goes
//
// nqueens_add_table includes this file from a source that it generates.
#if defined(NQUEENS_TABLE_FROM_CMAKE) && defined(__GNUC__)
#pragma GCC system_header  // the warnings of the user's project are not for this file
#endif

#include <array>
#include <cstddef>
#include <type_traits>

#include <nqueens/detail/support/integer.hpp>

// nqueens_table() gives the table. A lambda is constexpr only if it can be, so an expression of
// the wrong type gets as far as the static_assert below.
#if !defined(NQUEENS_TABLE_NAME) || \
    (defined(NQUEENS_TABLE_SIZE) && defined(NQUEENS_TABLE_EXPRESSION))
#error "nqueens: define NQUEENS_TABLE_NAME, and NQUEENS_TABLE_SIZE or NQUEENS_TABLE_EXPRESSION"
#elif defined(NQUEENS_TABLE_SIZE)
#include <nqueens/table.hpp>
#ifdef NQUEENS_TABLE_FUNDAMENTAL
inline constexpr auto nqueens_table = [] { return nqueens::fundamental<NQUEENS_TABLE_SIZE>; };
#else
inline constexpr auto nqueens_table = [] { return nqueens::solutions<NQUEENS_TABLE_SIZE>; };
#endif
#elif defined(NQUEENS_TABLE_EXPRESSION)
#include <nqueens/core.hpp>
#ifdef NQUEENS_TABLE_HEADER
#include NQUEENS_TABLE_HEADER
#endif
inline constexpr auto nqueens_table = [] {
    using namespace ::nqueens;
    return NQUEENS_TABLE_EXPRESSION;
};
#elif !defined(NQUEENS_TABLE_FROM_CMAKE)
#error "nqueens: define NQUEENS_TABLE_SIZE or NQUEENS_TABLE_EXPRESSION"
#endif

namespace nqueens::detail {

/// The C array with the same bytes as `Type`, if there is one. A length of 0 stands for no such
/// dimension, and `kind` is 0 for unsigned, 1 for signed, 2 for float and 3 for double.
template <class Type>
struct c_array {
    static constexpr bool fits =
        (integer<Type> && sizeof(Type) <= 8) || one_of<std::remove_cv_t<Type>, float, double>;
    static constexpr unsigned long real = std::is_same_v<const Type, const double> ? 3 : 2;
    static constexpr unsigned long kind =
        std::is_floating_point_v<Type> ? real : std::is_signed_v<Type>;
    static constexpr unsigned long bits = 8 * sizeof(Type);
    static constexpr std::array<unsigned long, 3> lengths{};
    static constexpr int dimensions = 0;
};

template <class Inner, std::size_t Length>
struct c_array<std::array<Inner, Length>> : c_array<Inner> {
    using inner = c_array<Inner>;
    static constexpr std::array<unsigned long, 3> lengths{Length, inner::lengths[0],
                                                          inner::lengths[1]};
    static constexpr int dimensions = inner::dimensions + 1;
    static constexpr bool fits =
        inner::fits && dimensions <= 3 && (dimensions == 1 || inner::lengths[0] != 0);
};

template <class Make>
constexpr auto table_for_c(Make make) {
    using table = decltype(make());
    constexpr bool fits = c_array<table>::fits && c_array<table>::dimensions != 0;
    static_assert(fits,
                  "nqueens_add_table: TABLE must be a std::array of integers, floats or doubles, "
                  "nested up to three deep. C has no empty rows, and <stdint.h> no type for bool, "
                  "a character or more than 64 bits");
    if constexpr (!fits) {
        return std::array<int, 1>{};  // so that no second error follows
    } else if constexpr (c_array<table>::lengths[0] == 0) {
        return std::array<typename table::value_type, 1>{};  // C has no empty arrays
    } else {
        return make();
    }
}

}  // namespace nqueens::detail

#ifndef NQUEENS_TABLE_ATTRIBUTES
#define NQUEENS_TABLE_ATTRIBUTES
#endif

// On these two, C may assume that a large array is aligned to 16.
#if defined(__x86_64__) || defined(__wasm__)
#define NQUEENS_TABLE_ALIGNMENT alignas(16)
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
    NQUEENS_TABLE_ATTRIBUTES = ::nqueens::detail::table_for_c(::nqueens_table);
}
}  // namespace nqueens::detail::exported

// An expression's shape stays in the object file, and the C header is written from there: a cross
// build can run nothing, and a second compilation would compute the table a second time.
#ifndef NQUEENS_TABLE_SIZE
namespace nqueens::detail {

using shape = c_array<decltype(::nqueens_table())>;
#define NQUEENS_SHAPE \
    nqueens_shape<shape::lengths[0], shape::lengths[1], shape::lengths[2], shape::bits, shape::kind>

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
using marker = std::array<char, 80>;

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
