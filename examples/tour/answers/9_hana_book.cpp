// The winner's type is part of the answer, so the comparison must be of types: hana::size_c.
//
// `a` is no constant, but a std::array's size() reads nothing of it, so `a.size()` is one. With
// `const auto& a`, the compiler must first learn which object `a` refers to. That is a read of the
// parameter, and C++20 forbids it. Newer compilers allow it, since C++23 lifts the rule.
#include <cstdio>

#include <boost/hana/maximum.hpp>
#include <boost/hana/tuple.hpp>

#include <nqueens/table.hpp>

namespace hana = boost::hana;

constexpr auto tables =
    hana::make_tuple(nqueens::solutions<4>, nqueens::solutions<5>, nqueens::solutions<6>);

constexpr auto longest = hana::maximum(
    tables, [](auto a, auto b) { return hana::size_c<a.size()> < hana::size_c<b.size()>; });

int main() { std::printf("n = %zu, with %zu\n", longest[0].size(), longest.size()); }

// It prints:
//   n = 5, with 10
