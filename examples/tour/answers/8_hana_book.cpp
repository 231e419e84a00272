// Each puzzle is a type of its own, so the winner decides the type of the result. The lambda must
// therefore compare `count`, which carries its number in its type, and not `table.size()`.
#include <cstddef>
#include <iostream>
#include <string_view>

#include <boost/hana/maximum.hpp>
#include <boost/hana/tuple.hpp>

#include <nqueens/table.hpp>

namespace hana = boost::hana;
using nqueens::given;

// As much of the step's program as the answer needs.
template <std::size_t N, auto... Rules>
struct puzzle {
    std::string_view name;
    static constexpr auto count = hana::size_c<nqueens::solutions<N, Rules...>.size()>;
};

constexpr auto book =
    hana::make_tuple(puzzle<6, given(0, 1)>{"ladder"}, puzzle<5, given(0, 0)>{"twins"},
                     puzzle<4, given(0, 0)>{"hopeless"});

constexpr auto loosest = hana::maximum(book, [](auto a, auto b) { return a.count < b.count; });
static_assert(loosest.name == "twins");

int main() { std::cout << loosest.name << '\n'; }

// It prints:
//   twins
