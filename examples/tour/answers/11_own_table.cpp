// Each entry depends only on its index, so this is a job for tabulate.
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <string_view>

#include <nqueens/tabulate.hpp>

constexpr std::uint32_t crc_of_byte(std::size_t byte) {
    auto crc = static_cast<std::uint32_t>(byte);
    for (int bit = 0; bit != 8; ++bit) crc = crc >> 1 ^ ((crc & 1) != 0 ? 0xEDB88320 : 0);
    return crc;
}

constexpr std::uint32_t crc32(std::string_view text) {
    std::uint32_t crc = 0xFFFFFFFF;
    for (const char byte : text) {
        crc = crc >> 8 ^ nqueens::tabulate<256, crc_of_byte>[(crc ^ std::uint8_t(byte)) & 255];
    }
    return ~crc;
}
static_assert(crc32("123456789") == 0xCBF43926);  // the standard's check value

int main() { std::printf("%x\n", crc32("123456789")); }

// It prints:
//   cbf43926
