// tabulate, at the lengths where its slices change shape, and with each kind of parameter.
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include <nqueens/tabulate.hpp>

using nqueens::tabulate;

namespace {

template <std::size_t Count, auto Function>
constexpr bool is_right() {
    bool right = tabulate<Count, Function>.size() == Count;
    for (std::size_t at = 0; at != Count; ++at) {
        right = right && tabulate<Count, Function>[at] == Function(at);
    }
    return right;
}

constexpr std::uint16_t triple(std::size_t at) { return static_cast<std::uint16_t>(3 * at); }
static_assert(is_right<0, triple>() && is_right<1, triple>() && is_right<2, triple>());
static_assert(is_right<1024, triple>() && is_right<1025, triple>() && is_right<2050, triple>());
static_assert(std::same_as<decltype(tabulate<5, triple>), const std::array<std::uint16_t, 5>>);

static_assert(tabulate<1200, [](std::size_t at) { return triple(at) / 8.0; }>[1192] == 447);

// A short table passes its numbers as template arguments, which must keep the sign of a zero.
constexpr double zero(std::size_t at) { return at == 1 ? -0.0 : 0.0; }
static_assert(std::bit_cast<std::uint64_t>(tabulate<3, zero>[1]) != 0 &&
              std::bit_cast<std::uint64_t>(tabulate<3, zero>[2]) == 0);

// The join's three ways. tests/limits/entries.cpp has many more kinds of entry.
constexpr std::string_view text(std::size_t at) { return {"abcdefg", at % 7}; }
constexpr std::array<const int, 1> locked(std::size_t at) { return {triple(at)}; }
constexpr std::array<const std::string_view, 1> locked_text(std::size_t at) { return {text(at)}; }
static_assert(is_right<1027, text>() && is_right<1027, locked>() && is_right<1027, locked_text>());

// A trial that always failed would leave those right, but slow and short.
namespace joining = nqueens::detail::tabulating;
static_assert(joining::assigns<std::string_view, 1027> && !joining::assigns<int, 1027>);
static_assert(joining::keeps<joining::from_zeros<std::array<const int, 1>>>);
static_assert(!joining::keeps<joining::from_zeros<std::string_view>>);

// The longest tables that a narrow parameter allows. None of them may warn.
constexpr int of_byte(std::uint8_t at) { return at; }
static_assert(tabulate<256, of_byte>[255] == 255 && tabulate<0, of_byte>.empty());
static_assert(tabulate<256, [](const std::int8_t& at) { return at; }>[128] == -128);
static_assert(tabulate<256, [](char at) { return at; }>[255] == '\xFF');
static_assert(tabulate<32'770, [](std::int16_t at) { return at < 0; }>[32'768]);
static_assert(tabulate<2, [](bool at) { return at; }>[1] &&
              tabulate<9, [](int at) { return at; }>[8] == 8);
static_assert(tabulate<300, [](auto at) { return at; }>[299] == 299);
static_assert(tabulate<300, [](float at) { return at; }>[299] == 299);

static_assert(tabulate<3, [](std::size_t&& at) { return at; }>[2] == 2);

struct character {
    char code;
    constexpr character(char from) : code(from) {}
};
static_assert(tabulate<256, [](character at) { return at.code; }>[255] == '\xFF');

// Of several overloads, only the one that an index chooses has to keep the indices apart.
struct exact_overload {
    constexpr std::size_t operator()(std::size_t at) const { return at; }
    constexpr std::size_t operator()(char) const { return 0; }
};
struct generic_overload {
    constexpr std::size_t operator()(auto at) const { return at; }
    constexpr std::size_t operator()(char) const { return 0; }
};
struct narrow_overload {
    constexpr char operator()(char at) const { return at; }
    constexpr char operator()(std::string_view) const { return 0; }
};
static_assert(is_right<257, exact_overload{}>() && is_right<257, generic_overload{}>());
static_assert(tabulate<256, narrow_overload{}>[255] == '\xFF');

// Where each kind of parameter first takes two indices for one.
template <class Parameter, std::size_t Most>
constexpr bool holds_exactly() {
    using nqueens::detail::tabulating::keeps_apart;
    constexpr auto function = [](Parameter) { return 0; };
    return keeps_apart<function, Most - 1> && !keeps_apart<function, Most> &&
           !keeps_apart<function, 2 * Most>;
}
static_assert(holds_exactly<bool, 2>() && holds_exactly<character, 256>());
static_assert(holds_exactly<std::int8_t, 256>() && holds_exactly<std::uint8_t, 256>());
static_assert(holds_exactly<std::int16_t, 65'536>() && holds_exactly<char16_t, 65'536>());
static_assert(holds_exactly<float, 16'777'217>());

// Every way to write a count names one table.
enum : std::uint8_t { five = 5 };
constexpr const auto* five_entries = &tabulate<5, triple>;
static_assert(five_entries == &tabulate<five, triple>);
static_assert(five_entries == &tabulate<5ULL, triple>);
static_assert(five_entries == &tabulate<std::integral_constant<int, 5>{}, triple>);

#ifdef __cpp_consteval
consteval std::size_t immediate(std::size_t at) { return 2 * at; }
static_assert(tabulate<1030, [](std::size_t at) consteval { return immediate(at); }>[1029] == 2058);
#if __GNUC__ == 12  // the standard forbids this as a template argument, but GCC 12 allows it
static_assert(tabulate<1030, immediate>[1029] == 2058);
#endif
#endif

constexpr int seven = 7;
constexpr const int& by_reference(std::size_t) { return seven; }
static_assert(std::same_as<decltype(tabulate<2, by_reference>), const std::array<int, 2>>);

}  // namespace
