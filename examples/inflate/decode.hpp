// The fixed Huffman code of DEFLATE (RFC 1951, section 3.2.6), as a decoder's table.
#pragma once

#include <cstddef>
#include <cstdint>

#include "code.h"

/// The symbol that these nine bits of a stream begin with. The first bit is the lowest.
static constexpr code decode(std::size_t bits) {
    unsigned nine = 0;  // the same bits, with the first one highest
    for (int bit = 0; bit != 9; ++bit) nine = (nine << 1) | ((bits >> bit) & 1U);
    const unsigned seven = nine >> 2;
    const unsigned eight = nine >> 1;

    if (seven < 24) return {static_cast<std::uint16_t>(256 + seven), 7};
    if (eight < 192) return {static_cast<std::uint16_t>(eight - 48), 8};
    if (eight < 200) return {static_cast<std::uint16_t>(280 + eight - 192), 8};
    return {static_cast<std::uint16_t>(144 + nine - 400), 9};
}
