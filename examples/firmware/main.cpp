// Bare-metal firmware for the BBC micro:bit (Cortex-M0). It prints a board from flash over the
// serial port, with no heap, no C++ run time and no start-up code.
#include <cstdint>
#include <string_view>

#include <nqueens/core.hpp>

namespace {

/// The nRF51's UART.
enum class uart : std::uint16_t {
    start = 0x008,
    sent = 0x11C,
    enable = 0x500,
    pin = 0x50C,
    data = 0x51C
};

volatile std::uint32_t& at(uart offset) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a device register
    return *reinterpret_cast<volatile std::uint32_t*>(0x40002000U + static_cast<unsigned>(offset));
}

void print(std::string_view text) {
    for (const char character : text) {
        at(uart::sent) = 0;
        at(uart::data) = static_cast<std::uint8_t>(character);
        while (at(uart::sent) == 0) {
        }
    }
}

}  // namespace

extern "C" [[noreturn]] void reset() {
    at(uart::pin) = 24;
    at(uart::enable) = 4;
    at(uart::start) = 1;

    // Volatile, so that the table is really read from flash.
    const volatile unsigned choice = 91;
    for (const std::string_view row : nqueens::to_board(nqueens::packed<8>[choice])) {
        print(row);
        print({"\r\n", 2});
    }

    while (true) __asm__ volatile("wfi");
}
