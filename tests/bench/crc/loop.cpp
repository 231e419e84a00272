// The table of crc.hpp, from one plain loop.
#include <array>
#include <cstddef>
#include <cstdint>

#include "crc.hpp"

constexpr auto in_one_loop() {
    std::array<std::uint32_t, 256> table{};
    for (std::size_t byte = 0; byte != table.size(); ++byte) table[byte] = crc(byte);
    return table;
}
extern constexpr auto table = in_one_loop();
