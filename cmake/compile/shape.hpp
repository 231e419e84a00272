// How C sees a std::array: its lengths, its element, and whether C can declare it at all.
#pragma once

#if defined(__GNUC__) && !defined(__clang_analyzer__)
#pragma GCC system_header  // the warnings of the user's project are not for this file
#endif

#include <array>
#include <cstddef>
#include <type_traits>

#include <nqueens/detail/support/integer.hpp>

// Until GCC 13, <iostream> leaves a variable of this name, which would need the C++ run time. This
// turns it into the declaration of a function.
#define __ioinit nqueens_unused()  // NOLINT(bugprone-reserved-identifier, cert-dcl*)

namespace nqueens::detail {

/// The C array with the same bytes as `Type`. A length of 0 stands for no such dimension.
template <class Type>
struct c_array {
    using element = std::remove_cv_t<Type>;
    static constexpr std::array<unsigned long, 3> lengths{};
    static constexpr int dimensions = 0;
    static constexpr bool fits = true;
};

template <class Inner, std::size_t Length>
struct c_array<std::array<Inner, Length>> {
    using inner = c_array<std::remove_cv_t<Inner>>;
    using element = typename inner::element;
    static constexpr std::array<unsigned long, 3> lengths{Length, inner::lengths[0],
                                                          inner::lengths[1]};
    static constexpr int dimensions = inner::dimensions + 1;
    static constexpr bool fits =
        inner::fits && dimensions <= 3 && (dimensions == 1 || inner::lengths[0] != 0);
};

/// `Type` is what the user named, or void. The compiler's error shows both arguments.
template <class Element, class Type>
constexpr auto element_is_right() {
    if constexpr (std::is_void_v<Type>) {
        constexpr bool number =
            (integer<Element> && sizeof(Element) <= 8) || one_of<Element, float, double>;
        static_assert(number,
                      "nqueens: TABLE must be a std::array of integers, floats or doubles. For a "
                      "struct, an enum, bool, char or another element, name it with TYPE "
                      "(NQUEENS_TABLE_TYPE without CMake)");
        return number;
    } else {
        static_assert(std::is_same_v<Element, Type>,
                      "nqueens: the table's element is not its TYPE");
        return std::is_same_v<Element, Type>;
    }
}

template <class Table, class Type>
constexpr auto table_is_right() {
    constexpr bool fits = c_array<Table>::fits && c_array<Table>::dimensions != 0;
    static_assert(fits,
                  "nqueens: TABLE must be a std::array of integers, floats, doubles or its TYPE, "
                  "nested up to three deep. C has no empty rows");
    if constexpr (fits) return element_is_right<typename c_array<Table>::element, Type>();
    return false;
}

template <class Type, class Make>
constexpr auto table_for_c(Make make) {
    using table = decltype(make());
    if constexpr (!table_is_right<table, Type>()) {
        return std::array<int, 1>{};  // so that no second error follows
    } else if constexpr (c_array<table>::lengths[0] == 0) {
        return std::array<typename table::value_type, 1>{};  // C has no empty arrays
    } else {
        return make();
    }
}

/// The first four are numbers, and the others a TYPE. build-steps/header.cmake and table-header.sh
/// list the same names in the same order, since the object holds only the position.
enum element_kind : unsigned char {
    unsigned_number,
    signed_number,
    float_number,
    double_number,
    integer_type,
    floating_type,
    other_type
};

template <class Element, class Type>
constexpr element_kind kind_of() {
    if (std::is_integral_v<Type>) return integer_type;
    if (!std::is_void_v<Type>) return std::is_floating_point_v<Type> ? floating_type : other_type;
    if (std::is_same_v<Element, float>) return float_number;
    if (std::is_floating_point_v<Element>) return double_number;
    return std::is_signed_v<Element> ? signed_number : unsigned_number;
}

/// -fshort-enums can move the members of a struct and leave its size as it was. So the C header
/// checks the size of an enum too.
enum plain_enum { plain_enumerator };  // NOLINT(performance-enum-size)

}  // namespace nqueens::detail
