// table_of, count_of and first_of, with no queens in sight.
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>

#include <nqueens/stepwise.hpp>

using namespace std;
using namespace nqueens;

namespace {

/// Takes `Steps` steps, and gives the number of each that `Every` divides.
template <size_t Steps, size_t Every, size_t PerSlice, uint64_t Most = Steps>
struct multiples {
    static constexpr size_t steps_per_slice = PerSlice;
    static constexpr uint64_t max_steps = Most;
    size_t taken = 0;

    [[nodiscard]] constexpr bool done() const { return taken == Steps; }
    constexpr optional<size_t> step() {
        if (++taken % Every != 0) return nullopt;
        return taken;
    }
};

template <size_t Steps, size_t Every, size_t PerSlice, uint64_t Most = Steps>
constexpr bool is_right() {
    size_t expected = 0;
    for (const size_t value : table_of<multiples<Steps, Every, PerSlice, Most>>) {
        expected += Every;
        if (value != expected) return false;
    }
    return expected == Steps - (Steps % Every);
}

// Slices that are full, partly full and empty, and ends on a slice's edge and on either side of it.
static_assert(is_right<11, 1, 4>() && is_right<12, 1, 4>() && is_right<13, 1, 4>());
static_assert(is_right<40, 9, 4>() && is_right<3, 1, 100>() && is_right<5, 6, 2>());
static_assert(is_right<0, 1, 4>() && is_right<7, 2, 1, ~uint64_t{0}>());
// More slices than any compiler would nest.
static_assert(is_right<1500, 7, 1>());

static_assert(same_as<decltype(table_of<multiples<6, 2, 4>>), const array<size_t, 3>>);
static_assert(same_as<decltype(count_of<multiples<6, 2, 4>>), const size_t>);
static_assert(same_as<decltype(first_of<multiples<6, 2, 4>>), const optional<size_t>>);
static_assert(first_of<multiples<40, 9, 4>> == 9 && !first_of<multiples<5, 6, 2>>);

/// Never done, and a second step would divide by zero.
struct one_step_only {
    int left = 1;
    static constexpr bool done() { return false; }
    constexpr optional<int> step() { return 7 / left--; }
};
static_assert(first_of<one_step_only> == 7);

struct reading {
    double level = -1;
    const char* name = "none";

    constexpr explicit reading() = default;
    constexpr reading(double value, const char* text) : level(value), name(text) {}
};

template <class Value, Value (*Make)()>
struct twice {
    int left = 2;
    [[nodiscard]] constexpr bool done() const { return left == 0; }
    constexpr optional<Value> step() {
        --left;
        return optional<Value>(in_place, Make());
    }
};
constexpr reading high() { return {0.5, "high"}; }
constexpr optional<int> nothing() { return nullopt; }
static_assert(table_of<twice<reading, high>>[1].level > 0 &&
              *first_of<twice<reading, high>>->name == 'h');
static_assert(count_of<twice<optional<int>, nothing>> == 2);
static_assert(first_of<twice<optional<int>, nothing>>.has_value());

struct done_not_const {
    int left = 1;
    constexpr bool done() { return left-- == 0; }
    static constexpr optional<int> step() { return 1; }
};
static_assert(stepwise<one_step_only> && !stepwise<done_not_const> && !stepwise<int>);

}  // namespace
