// Many kinds of entry for tabulate. Each is a function from an index to an entry that has `==`.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>
#include <variant>

namespace kinds {

constexpr int number(std::size_t at) { return static_cast<int>(at % 1000) - 3; }
constexpr bool truth(std::size_t at) { return at % 3 == 0; }
constexpr long double wide(std::size_t at) { return number(at) / 8.0L; }

enum class parity : std::uint8_t { even, odd };
constexpr parity enumerator(std::size_t at) { return at % 2 == 0 ? parity::even : parity::odd; }

enum class lamp : bool { off, on };
constexpr lamp enum_of_bool(std::size_t at) { return lamp{truth(at)}; }

/// Null at both ends of a table of 1,027, so that no one entry shows what the others hold.
inline constexpr char letters[] = "abcdefg";
constexpr const char* pointer(std::size_t at) {
    return at % 1000 < 50 ? nullptr : &letters[at % 7];
}
constexpr const char* null(std::size_t) { return nullptr; }

struct padded {
    bool odd;
    int value;
    [[nodiscard]] constexpr int twice() const { return 2 * value; }
    bool operator==(const padded&) const = default;
};
constexpr padded with_padding(std::size_t at) { return {truth(at), number(at)}; }
constexpr auto member(std::size_t at) { return pointer(at) ? &padded::value : nullptr; }
constexpr auto method(std::size_t at) { return pointer(at) ? &padded::twice : nullptr; }

struct fields {
    unsigned low : 3;
    int high : 11;
    bool operator==(const fields&) const = default;
};
constexpr fields bit_fields(std::size_t at) { return {truth(at) ? 5U : 2U, truth(at) ? -9 : 700}; }

struct nothing {
    bool operator==(const nothing&) const = default;
};
constexpr nothing empty(std::size_t) { return {}; }

struct derived : nothing {
    int value;
    bool operator==(const derived&) const = default;
};
constexpr derived empty_base(std::size_t at) { return {{}, number(at)}; }

struct overlapping {
    [[no_unique_address]] nothing none;
    int value;
    bool operator==(const overlapping&) const = default;
};
constexpr overlapping empty_member(std::size_t at) { return {{}, number(at)}; }

union either {
    int whole;
    char letter;
    constexpr bool operator==(const either& other) const { return whole == other.whole; }
};
constexpr either in_union(std::size_t at) { return {number(at)}; }

struct fixed {
    const int value;
    bool operator==(const fixed&) const = default;
};
constexpr fixed const_member(std::size_t at) { return {number(at)}; }

struct referring {
    const char& letter;
    constexpr bool operator==(const referring& other) const { return &letter == &other.letter; }
};
constexpr referring reference_member(std::size_t at) { return {letters[at % 7]}; }

/// Private data, and no default constructor, assignment or address.
class guarded {
public:
    constexpr explicit guarded(std::size_t at) : value_(number(at)) {}
    guarded(const guarded&) = default;
    void operator=(const guarded&) = delete;
    void operator&() const = delete;
    void operator,(bool) const = delete;
    bool operator==(const guarded&) const = default;

private:
    int value_;
};
constexpr guarded private_data(std::size_t at) { return guarded(at); }

/// Its copy is explicit, it cannot be moved, and braces would choose the wrong constructor.
struct fussy {
    int value;
    constexpr explicit fussy(int from) : value(from) {}
    constexpr fussy(std::initializer_list<fussy>) : value(-9) {}
    explicit fussy(const fussy&) = default;
    fussy(fussy&&) = delete;
    bool operator==(const fussy&) const = default;
};
constexpr fussy explicit_copy(std::size_t at) { return fussy(number(at)); }

struct managed {
    int value;
    constexpr explicit managed(int from) : value(from) {}
    constexpr managed(const managed& other) : value(other.value) {}  // NOLINT(*-equals-default)
    constexpr ~managed() { value = 0; }
    bool operator==(const managed&) const = default;
};
constexpr managed own_copy(std::size_t at) { return managed(number(at)); }

/// Its default constructor leaves a member without a value.
struct unset {
    int value;
    constexpr unset() {}  // NOLINT(*-equals-default)
    constexpr explicit unset(int from) : value(from) {}
    bool operator==(const unset&) const = default;
};
constexpr unset lazy_default(std::size_t at) { return unset(number(at)); }

constexpr auto duration(std::size_t at) { return std::chrono::milliseconds(number(at)); }
constexpr std::string_view text(std::size_t at) { return {letters, at % 7}; }
constexpr auto optional(std::size_t at) {
    return truth(at) ? std::nullopt : std::optional(number(at));
}
constexpr std::variant<int, bool> variant(std::size_t at) {
    if (truth(at)) return true;
    return number(at);
}
constexpr auto pair(std::size_t at) { return std::pair(number(at), pointer(at)); }
constexpr auto tuple(std::size_t at) { return std::tuple(number(at), truth(at)); }

/// An array hides its elements from GCC 12's own check of a std::bit_cast.
template <auto Kind>
constexpr std::array<decltype(Kind(0)), 2> row_of(std::size_t at) {
    return {{Kind(at), Kind(at + 1)}};
}

/// This cannot be assigned, so a cast is tried.
template <auto Kind>
constexpr std::array<const decltype(Kind(0)), 1> locked(std::size_t at) {
    return {{Kind(at)}};
}

}  // namespace kinds
