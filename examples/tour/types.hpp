// Numbers and types as empty objects: the heart of Boost.Hana, by hand.
#pragma once

#include <cstddef>

template <class Type, Type Value>
struct integral_constant {
    static constexpr Type value = Value;
};
template <std::size_t N>
constexpr integral_constant<std::size_t, N> size_c{};

template <class Type, Type A, Type B>
constexpr auto operator<(integral_constant<Type, A>, integral_constant<Type, B>) {
    return integral_constant<bool, (A < B)>{};
}

template <class Type>
struct type_tag {
    using type = Type;
};
template <class Type>
constexpr type_tag<Type> type_c{};
