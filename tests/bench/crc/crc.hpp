#pragma once

#include <cstddef>
#include <cstdint>

/// One entry of the usual table for CRC-32.
constexpr std::uint32_t crc(std::size_t byte) {
    auto rest = static_cast<std::uint32_t>(byte);
    for (int bit = 0; bit != 8; ++bit) rest = (rest >> 1) ^ ((rest & 1) != 0 ? 0xEDB88320U : 0);
    return rest;
}
