// What does Hana do that an index_sequence would not?
#include <cstdio>
#include <string_view>

#include <boost/hana/filter.hpp>
#include <boost/hana/for_each.hpp>
#include <boost/hana/sort.hpp>
#include <boost/hana/tuple.hpp>

#include <nqueens/table.hpp>

namespace hana = boost::hana;
using nqueens::given;

/// Each puzzle is a type of its own, and so is its table.
template <std::size_t N, auto... Rules>
struct puzzle {
    std::string_view name;
    static constexpr auto& table = nqueens::solutions<N, Rules...>;
    static constexpr auto size = hana::size_c<N>;
    static constexpr auto is_unique = hana::bool_c < table.size() == 1 > ;
};

constexpr auto book =
    hana::make_tuple(puzzle<6, given(0, 1)>{"ladder"}, puzzle<5, given(0, 0)>{"twins"},
                     puzzle<4, given(0, 2)>{"pinwheel"}, puzzle<4, given(0, 0)>{"hopeless"});

constexpr auto unique = hana::filter(book, [](auto each) { return each.is_unique; });
constexpr auto sorted = hana::sort(unique, [](auto a, auto b) { return a.size < b.size; });

void answer(std::string_view name) {
    hana::for_each(sorted, [name](auto each) {
        if (each.name != name) return;
        for (const int column : each.table[0]) std::printf("%d ", column);
    });
}

int main(int argc, char** argv) {
    hana::for_each(sorted, [](auto each) { std::printf("%s, ", each.name.data()); });
    answer(argc > 1 ? argv[1] : "ladder");
    std::puts("");
}

// It prints:
//   pinwheel, ladder, 1 3 5 0 2 4
