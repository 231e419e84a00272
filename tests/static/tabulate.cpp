// tabulate, at the lengths where its slices change shape, and with each kind of value.
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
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

constexpr std::size_t cast_length = 1027;  // the shortest tables are joined without a cast

struct padded {
    bool odd = false;
    std::uint32_t number = 0;
    bool operator==(const padded&) const = default;
};
struct bits {
    unsigned low : 3;
    bool operator==(const bits&) const = default;
};
struct nothing {
    bool operator==(const nothing&) const = default;
};
enum class parity : std::uint8_t { even, odd };

constexpr padded pad(std::size_t at) { return {at % 2 == 1, triple(at)}; }
constexpr bits low_bits(std::size_t at) { return {triple(at) & 7U}; }
constexpr nothing empty(std::size_t) { return {}; }
constexpr parity parity_of(std::size_t at) { return at % 2 == 0 ? parity::even : parity::odd; }
constexpr std::string_view text(std::size_t at) { return {"abcdefg", at % 7}; }
constexpr std::optional<int> maybe(std::size_t at) {
    return at % 3 == 0 ? std::nullopt : std::optional<int>(triple(at));
}
constexpr std::array<std::uint16_t, 2> row(std::size_t at) { return {triple(at), 7}; }
constexpr long double wide(std::size_t at) { return triple(at) / 8.0L; }

static_assert(is_right<cast_length, pad>() && is_right<cast_length, low_bits>());
static_assert(is_right<cast_length, empty>() && is_right<cast_length, parity_of>());
static_assert(is_right<cast_length, text>() && is_right<cast_length, maybe>());
static_assert(is_right<cast_length, row>() && is_right<cast_length, wide>());

static_assert(tabulate<1200, [](std::size_t at) { return triple(at) / 8.0; }>[1192] == 447);

struct derived : nothing {
    std::uint16_t number = 0;
    bool operator==(const derived&) const = default;
};
class guarded : nothing {
public:
    constexpr explicit guarded(std::size_t at) : inner_{{}, triple(at)} {}
    bool operator==(const guarded&) const = default;

private:
    derived inner_;
};
constexpr derived derive(std::size_t at) { return {{}, triple(at)}; }
constexpr std::array<derived, 1> derive_row(std::size_t at) { return {derive(at)}; }
constexpr guarded guard(std::size_t at) { return guarded(at); }
static_assert(is_right<1025, derive>() && is_right<1025, derive_row>() && is_right<1025, guard>());

// The longest tables that a narrow parameter allows. None of them may warn.
constexpr int of_byte(std::uint8_t at) { return at; }
static_assert(tabulate<256, of_byte>[255] == 255 && tabulate<0, of_byte>.empty());
static_assert(tabulate<128, [](const std::int8_t& at) { return at; }>[127] == 127);
static_assert(tabulate<2, [](bool at) { return at; }>[1] &&
              tabulate<9, [](int at) { return at; }>[8] == 8);
static_assert(tabulate<300, [](auto at) { return at; }>[299] == 299);
static_assert(tabulate<300, [](float at) { return at; }>[299] == 299);

// Every way to write a count names one table.
enum : std::uint8_t { five = 5 };
constexpr const auto* five_entries = &tabulate<5, triple>;
static_assert(five_entries == &tabulate<five, triple>);
static_assert(five_entries == &tabulate<5ULL, triple>);
static_assert(five_entries == &tabulate<std::integral_constant<int, 5>{}, triple>);

#if defined(__cpp_consteval)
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
