// The winner's type is part of the answer, so the comparison must be of types: hana::size_c.
#include <cstdio>

#include <boost/hana/maximum.hpp>
#include <boost/hana/tuple.hpp>

#include <nqueens/table.hpp>

namespace hana = boost::hana;

constexpr auto tables =
    hana::make_tuple(nqueens::solutions<4>, nqueens::solutions<5>, nqueens::solutions<6>);

constexpr auto longest = hana::maximum(tables, []<class A, class B>(const A&, const B&) {
    return hana::size_c<std::tuple_size_v<A>> < hana::size_c<std::tuple_size_v<B>>;
});

int main() { std::printf("n = %zu, with %zu\n", longest[0].size(), longest.size()); }

// It prints:
//   n = 5, with 10
