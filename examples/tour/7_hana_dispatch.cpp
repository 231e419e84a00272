// How does Hana turn a run-time n into a type?
#include <array>
#include <cstddef>
#include <iostream>

#include <boost/hana/range.hpp>
#include <boost/hana/unpack.hpp>

#include <nqueens/table.hpp>

namespace hana = boost::hana;

template <std::size_t N>
std::size_t bytes_of_table() {
    return sizeof(nqueens::solutions<N>);
}

constexpr auto sizes = hana::range_c<std::size_t, 4, 9>;  // 4, 5, 6, 7 and 8, each as a type

constexpr auto by_size = hana::unpack(
    sizes, []<class... Size>(Size...) { return std::array{&bytes_of_table<Size::value>...}; });

int main() {
    for (std::size_t n = 4; n < 9; ++n) std::cout << by_size[n - 4]() << ' ';
    std::cout << '\n';
}

// It prints:
//   8 50 24 280 736
