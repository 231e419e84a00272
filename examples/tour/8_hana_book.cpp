// What does Hana do that an index_sequence would not?
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <string_view>

#include <boost/hana/filter.hpp>
#include <boost/hana/find_if.hpp>
#include <boost/hana/for_each.hpp>
#include <boost/hana/greater_equal.hpp>
#include <boost/hana/sort.hpp>
#include <boost/hana/tuple.hpp>
#include <boost/hana/type.hpp>

#include <nqueens/table.hpp>

namespace hana = boost::hana;
using nqueens::given;

constexpr auto integers = hana::make_tuple(hana::type_c<std::uint16_t>, hana::type_c<std::uint32_t>,
                                           hana::type_c<std::uint64_t>);

template <std::size_t N>
constexpr auto narrowest = *hana::find_if(
    integers, [](auto type) { return hana::sizeof_(type) >= hana::size_c<(N + 1) / 2>; });

template <std::size_t N>
constexpr auto as_word(const nqueens::placement<N>& queens) {
    using word = typename decltype(narrowest<N>)::type;
    word digits = 0;
    for (const word column : queens) digits = static_cast<word>(digits << 4 | column);
    return digits;
}

/// Each puzzle is a type of its own, and so is its table.
template <std::size_t N, auto... Rules>
struct puzzle {
    std::string_view name;
    static constexpr auto& table = nqueens::solutions<N, Rules...>;
    static constexpr auto size = hana::size_c<N>;
    static constexpr auto count = hana::size_c<table.size()>;
};

constexpr auto book =
    hana::make_tuple(puzzle<9, given(0, 8), given(1, 6), given(2, 3)>{"giant"},
                     puzzle<6, given(0, 1)>{"ladder"}, puzzle<5, given(0, 0)>{"twins"},
                     puzzle<4, given(0, 2)>{"pinwheel"}, puzzle<4, given(0, 0)>{"hopeless"});

constexpr auto unique = hana::filter(book, [](auto each) { return each.count == hana::size_c<1>; });
constexpr auto sorted = hana::sort(unique, [](auto a, auto b) { return a.size < b.size; });

/// A name comes at run time, too late to pick a type. So the lambda is compiled for every puzzle,
/// and an ordinary `if` chooses.
void answer(std::string_view name) {
    hana::for_each(sorted, [name](auto each) {
        constexpr auto word = as_word(decltype(each)::table[0]);
        if (each.name == name) std::cout << std::hex << word << ", in " << sizeof word << " bytes";
    });
}

int main(int argc, char** argv) {
    hana::for_each(sorted, [](auto each) { std::cout << each.name << ", "; });
    answer(argc > 1 ? argv[1] : "giant");
    std::cout << '\n';
}

// It prints:
//   pinwheel, ladder, giant, 863175024, in 8 bytes
