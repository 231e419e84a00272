// `cells` matches a pattern, as `depth` does. `wider` reads its parameters' types, and never their
// values. Its two branches return different types, so a plain `if` would not compile.
#include <array>
#include <cstddef>
#include <iostream>
#include <type_traits>

#include "../types.hpp"

template <class Type>
constexpr std::size_t cells = 1;

template <class Element, std::size_t N>
constexpr std::size_t cells<std::array<Element, N>> = N * cells<Element>;

static_assert(cells<std::array<std::array<int, 8>, 92>> == 736);
static_assert(cells<std::array<int, 8>> == 8);

template <class A, class B>
constexpr auto wider(type_tag<A> a, type_tag<B> b) {
    if constexpr (sizeof(A) < sizeof(B)) {
        return b;
    } else {
        return a;
    }
}

static_assert(std::is_same_v<decltype(wider(type_c<char>, type_c<long>))::type, long>);
static_assert(std::is_same_v<decltype(wider(type_c<long>, type_c<char>))::type, long>);

int main() { std::cout << cells<std::array<std::array<int, 8>, 92>> << '\n'; }

// It prints:
//   736
