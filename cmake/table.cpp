// One table as one object file, for C or any other language to link:
//
//     c++ -std=c++20 -c table.cpp -DNQUEENS_TABLE_NAME=q12 -DNQUEENS_TABLE_SIZE=12
//
// Add -DNQUEENS_TABLE_FUNDAMENTAL for the canonical solutions only, and -DNQUEENS_TABLE_ATTRIBUTES
// to say where the table goes. nqueens_add_table includes this file from table-source.cpp.in.
#include <array>
#include <cstddef>
#include <type_traits>

#include <nqueens/detail/support/integer.hpp>
#include <nqueens/table.hpp>

// nqueens_table() gives the table. A lambda is constexpr only if it can be, so an expression of
// the wrong type gets as far as the static_assert below.
#ifndef NQUEENS_TABLE_FROM_CMAKE
#if !defined(NQUEENS_TABLE_NAME) || !defined(NQUEENS_TABLE_SIZE)
#error "nqueens: define NQUEENS_TABLE_NAME and NQUEENS_TABLE_SIZE"
#elif defined(NQUEENS_TABLE_FUNDAMENTAL)
inline constexpr auto nqueens_table = [] { return nqueens::fundamental<NQUEENS_TABLE_SIZE>; };
#else
inline constexpr auto nqueens_table = [] { return nqueens::solutions<NQUEENS_TABLE_SIZE>; };
#endif
#endif

namespace nqueens::detail {

template <class Type>
concept c_integer = integer<Type> && (sizeof(Type) <= 8);

/// A `Width` of 0 means that the table has no rows.
template <class Element, std::size_t Count, std::size_t Width, bool Fits = true>
struct c_shape {
    static constexpr bool fits = Fits;
    static constexpr bool is_signed = std::is_signed_v<Element>;
    static constexpr std::size_t bits = 8 * sizeof(Element);
    static constexpr std::size_t count = Count;
    static constexpr std::size_t width = Width;
};

/// The C array with the same bytes as `Table`, if there is one.
template <class Table>
struct c_array : c_shape<int, 0, 0, false> {};

template <c_integer Element, std::size_t Count>
struct c_array<std::array<Element, Count>> : c_shape<Element, Count, 0> {};

template <c_integer Element, std::size_t Width, std::size_t Count>
struct c_array<std::array<std::array<Element, Width>, Count>>
    : c_shape<Element, Count, Width, Width != 0> {};

template <class Make>
constexpr auto table_for_c(Make make) {
    using table = decltype(make());
    static_assert(c_array<table>::fits,
                  "nqueens_add_table: TABLE must be a std::array of integers, or of std::arrays "
                  "of integers. C has no empty rows, and <stdint.h> no type for bool, a character "
                  "or more than 64 bits");
    if constexpr (!c_array<table>::fits) {
        return std::array<int, 1>{};  // so that no second error follows
    } else if constexpr (c_array<table>::count == 0) {
        return std::array<typename table::value_type, 1>{};  // C has no empty arrays
    } else {
        return make();
    }
}

}  // namespace nqueens::detail

#ifndef NQUEENS_TABLE_ATTRIBUTES
#define NQUEENS_TABLE_ATTRIBUTES
#endif

// On x86-64, C may assume that an array is aligned to 16.
#ifdef __x86_64__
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
