// tabulate with each kind of entry, alone and in an array, in one slice and in many.
#include <cstddef>

#include <nqueens/tabulate.hpp>

#include "entry_kinds.hpp"

template <std::size_t Count, auto Kind>
constexpr bool is_right() {
    const auto& table = nqueens::tabulate<Count, Kind>;
    bool right = table.size() == Count;
    for (std::size_t at = 0; at != Count; ++at) right = right && table[at] == Kind(at);
    return right;
}

#ifdef FEW  // for clang-tidy, which takes many minutes to visit every slice
constexpr std::size_t many = 4;
constexpr std::size_t very_many = 5;
#else
constexpr std::size_t many = 1027;         // slices of two, and a last slice of one
constexpr std::size_t very_many = 65'537;  // more terms than Clang can count in 16 bits
#endif

template <auto Kind>
struct tabulates {
    static_assert(is_right<1, Kind>() && is_right<3, Kind>() && is_right<many, Kind>());
};

template <auto... Kinds>
struct each : tabulates<Kinds>... {};

using namespace kinds;

template struct each<number, truth, wide, enumerator, enum_of_bool, pointer, member, method>;
template struct each<with_padding, bit_fields, empty, empty_base, empty_member, in_union>;
template struct each<const_member, reference_member, private_data, explicit_copy, own_copy>;
template struct each<lazy_default, duration, text, optional, variant, pair, tuple>;
template struct each<row_of<pointer>, row_of<in_union>, row_of<empty_base>, row_of<bit_fields>>;
template struct each<locked<pointer>, locked<null>, locked<member>, locked<method>,
                     locked<in_union>, locked<empty_base>, locked<empty_member>, locked<bit_fields>,
                     locked<wide>, locked<with_padding>, locked<empty>>;

// These are joined in one braced list.
static_assert(nqueens::tabulate<very_many, reference_member>.back() ==
              reference_member(very_many - 1));
