// How does a function compute a type?
#include <array>
#include <cstddef>
#include <cstdint>
#include <iostream>

#include "types.hpp"

template <class Type>
constexpr int depth = 0;

template <class Element, std::size_t N>
constexpr int depth<std::array<Element, N>> = 1 + depth<Element>;

constexpr auto word_for = [](auto rows) {
    if constexpr (decltype(rows < size_c<9>)::value) {
        return type_c<std::uint32_t>;
    } else {
        return type_c<std::uint64_t>;
    }
};
using word = decltype(word_for(size_c<8>))::type;

int main() {
    using wide_word = decltype(word_for(size_c<9>))::type;
    std::cout << "depth " << depth<std::array<std::array<int, 8>, 92>> << ", words of "
              << sizeof(word) << " and " << sizeof(wide_word) << " bytes\n";
}

// It prints:
//   depth 2, words of 4 and 8 bytes
