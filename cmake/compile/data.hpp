// Turns nqueens_scope::nqueens_table() into the table's symbol, and its shape for the C header.
#pragma once

#if defined(__GNUC__) && !defined(__clang_analyzer__)
#pragma GCC system_header  // the warnings of the user's project are not for this file
#endif

// NOLINTBEGIN(misc-definitions-in-headers, cert-dcl59-cpp): an object includes this once
#ifndef NQUEENS_TABLE_ATTRIBUTES
#define NQUEENS_TABLE_ATTRIBUTES
#endif

// A typedef may ask for an alignment, which is lost on the way through a template.
#ifdef NQUEENS_TABLE_TYPE
using nqueens_type = NQUEENS_TABLE_TYPE;
#define NQUEENS_TYPE_ALIGNMENT alignas(alignof(::nqueens_type))
#else
using nqueens_type = void;
#define NQUEENS_TYPE_ALIGNMENT
#endif

// On these two, C may assume that a large array is aligned to 16.
#if defined(__x86_64__) || defined(__wasm__)
#define NQUEENS_ARRAY_ALIGNMENT alignas(16)
#else
#define NQUEENS_ARRAY_ALIGNMENT
#endif

#define NQUEENS_TABLE_FOR_C \
    ::nqueens::detail::table_for_c<::nqueens_type>(::nqueens_scope::nqueens_table)
#define NQUEENS_QUOTE(word) #word
#define NQUEENS_VALUE(macro) NQUEENS_QUOTE(macro)

// Only the symbol has the table's name, so the user's C++ may have a variable of that name too.
#ifdef __USER_LABEL_PREFIX__
#define NQUEENS_TABLE_DECLARATOR \
    nqueens_bytes __asm__(NQUEENS_VALUE(__USER_LABEL_PREFIX__) NQUEENS_VALUE(NQUEENS_TABLE_NAME))
#else
#define NQUEENS_TABLE_DECLARATOR NQUEENS_TABLE_NAME
#endif

namespace nqueens::detail::exported {
extern "C" {
NQUEENS_TYPE_ALIGNMENT NQUEENS_ARRAY_ALIGNMENT alignas(
    decltype(NQUEENS_TABLE_FOR_C)) extern constinit const
    auto NQUEENS_TABLE_DECLARATOR NQUEENS_TABLE_ATTRIBUTES = NQUEENS_TABLE_FOR_C;
}
}  // namespace nqueens::detail::exported

// A table may point to a function of its header. So an Arm object carries an #if condition, which
// holds where its code would not run: "__ARM_ARCH < 7 || ...". A macro that is not defined here is
// compared with itself. The flag "e" keeps this text out of the program.
//
// __ARM_FP is a set of bits: 4 for float and 8 for double. GCC and Clang differ on 2, for half.
#if defined(__arm__) && defined(__ELF__)
#define NQUEENS_LACKS(macro) " || " #macro " < " NQUEENS_VALUE(macro)
#ifdef __ARM_PCS_VFP
#define NQUEENS_OTHER_FLOATS "!__ARM_PCS_VFP"
#else
#define NQUEENS_OTHER_FLOATS "__ARM_PCS_VFP"
#endif
// clang-format off
__asm__(".pushsection .nqueens, \"e\"\n.asciz \"nqueens_arm_unsuited " NQUEENS_OTHER_FLOATS
        " || __ARM_ARCH_PROFILE != " NQUEENS_VALUE(__ARM_ARCH_PROFILE)
        " || (" NQUEENS_VALUE(__ARM_FP) " & 12 & ~__ARM_FP)"
        NQUEENS_LACKS(__ARM_ARCH) NQUEENS_LACKS(__ARM_ARCH_ISA_ARM)
        NQUEENS_LACKS(__ARM_ARCH_ISA_THUMB) NQUEENS_LACKS(__ARM_NEON)
        NQUEENS_LACKS(__ARM_FEATURE_DSP) NQUEENS_LACKS(__ARM_FEATURE_FMA)
        NQUEENS_LACKS(__ARM_FEATURE_IDIV) NQUEENS_LACKS(__ARM_FEATURE_MVE) "\"\n.popsection");
// clang-format on
#endif

// An expression's shape stays in the object file, and the C header is written from there: a cross
// build can run nothing, and a second compilation would compute the table a second time.
#ifndef NQUEENS_TABLE_SIZE
namespace nqueens::detail {

using nqueens_array = c_array<decltype(::nqueens_scope::nqueens_table())>;
using nqueens_element = c_array<decltype(NQUEENS_TABLE_FOR_C)>::element;
#define NQUEENS_SHAPE                                                                              \
    nqueens_shape<nqueens_array::lengths[0], nqueens_array::lengths[1], nqueens_array::lengths[2], \
                  sizeof(nqueens_element), kind_of<nqueens_element, ::nqueens_type>(),             \
                  sizeof(plain_enum)>

#ifdef __GXX_ABI_VERSION
// The numbers stand in the mangled name of a variable that has no bytes, so the program gains none.
#pragma GCC diagnostic ignored "-Wpedantic"
namespace {
template <unsigned long... Numbers>
[[gnu::used]] constexpr char nqueens_shape[0] = {};

template const char NQUEENS_SHAPE[0];
}  // namespace
#else
// Other compilers mangle in other ways, so here it is text that reads like that name.
using marker = std::array<char, 96>;

template <unsigned long... Numbers>
inline constexpr marker nqueens_shape = [] {
    marker text{"nqueens_shapeIJ"};
    std::size_t at = 15;
    for (const unsigned long number : std::array{Numbers...}) {
        text[at++] = 'L';
        text[at++] = 'm';
        for (unsigned long unit = 1'000'000'000; unit != 0; unit /= 10) {
            text[at++] = static_cast<char>('0' + (number / unit % 10));
        }
        text[at++] = 'E';
    }
    return text;
}();

template const marker NQUEENS_SHAPE;
#endif

}  // namespace nqueens::detail
#endif
// NOLINTEND(misc-definitions-in-headers, cert-dcl59-cpp)
