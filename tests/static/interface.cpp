// The public names have the promised types, and work in constant expressions.
#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <ranges>
#include <span>
#include <type_traits>

#include <nqueens/nqueens.hpp>

using namespace std;
using namespace nqueens;

static_assert(same_as<decltype(solutions<8>), const array<placement<8>, 92>>);
static_assert(same_as<decltype(solutions<3>), const array<placement<3>, 0>>);
static_assert(same_as<decltype(solution_count<8>), const size_t>);
static_assert(same_as<decltype(fundamental<8>), const array<placement<8>, 12>>);
static_assert(same_as<decltype(first_solution<8>), const optional<placement<8>>>);
static_assert(same_as<decltype(boards<4>), const array<board<4>, 2>>);
static_assert(solutions<4> == array<placement<4>, 2>{{{1, 3, 0, 2}, {2, 0, 3, 1}}});
static_assert(boards<4>[1][0] == "..Q." && boards<1>[0][0] == "Q");
static_assert(to_board(solutions<4>[1]) == boards<4>[1]);
static_assert(to_board(lookup(4)[1]) == boards<4>[1] && boards<4>[0] != boards<4>[1]);
static_assert(to_board({1, 3, 0, 2}) == boards<4>[0]);
static_assert(to_board({0}) != to_board({0, 1}) && to_board(any_placement{}) != boards<1>[0]);
static_assert(canonical({2, 0, 3, 1}) == any_placement{1, 3, 0, 2});

// Named, because with _GLIBCXX_DEBUG GCC 12 cannot compare a temporary std::array here.
constexpr placement<4> least = canonical(solutions<4>[1]);
constexpr placement<8> unpacked = packed<8>[91];
static_assert(least == solutions<4>[0]);
static_assert(ranges::all_of(solutions<7>, [](auto queens) { return is_solution(queens); }));
static_assert(known_count(27) == 234'907'967'154'122'528U && !known_count(0) && !known_count(28));
template <class Count>
concept is_count = requires { known_count<int, Count>(9); };
static_assert(is_count<uint64_t> && !is_count<unsigned char>);

static_assert(sizeof(packed<8>) == 184 && 4 * sizeof(packed<9>) <= sizeof(solutions<9>));
static_assert(unpacked == solutions<8>[91] && packed<2>.empty());

static_assert(ranges::contiguous_range<any_placement> && totally_ordered<any_placement>);
static_assert(ranges::random_access_range<decltype(packed<8>)>);
static_assert(ranges::random_access_range<board<8>>);
static_assert(ranges::random_access_range<table_view> && ranges::borrowed_range<table_view>);
static_assert(same_as<ranges::range_value_t<table_view>, span<const uint8_t>>);
static_assert(ranges::input_range<decltype(search(8))> && ranges::view<decltype(search(8))>);

static_assert(lookup(8).size() == 92 && lookup(8)[91][0] == 7 && total_n_queens(9) == 352);
static_assert(!try_lookup(10) && noexcept(try_lookup(10)) && noexcept(validate(8, toroidal)));
static_assert(with_size(6, [](auto n) { return fundamental<n>.size(); }) == 1);
static_assert(count_solutions(10) == 724 && *search(4).begin() == solutions<4>[0]);

template <class Size>
concept is_size = requires(Size n) { lookup(n); } || requires(Size n) { nqueens::search(n); };
static_assert(is_size<uint8_t> && is_size<short> && is_size<unsigned long long>);
static_assert(!is_size<bool> && !is_size<char> && !is_size<char32_t> && !is_size<double>);
static_assert(!try_lookup(int8_t{-4}) && try_lookup(uint8_t{4}));

// string_view::find compares a pointer with null, which GCC's UBSan allows only for some objects.
static_assert(boards<4>[0][0].find('Q') == 1);
