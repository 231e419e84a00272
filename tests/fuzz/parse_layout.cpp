// libFuzzer's entry point. tests/fuzz/run builds and runs it.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <sstream>
#include <string>
#include <string_view>

#include <nqueens/io.hpp>
#include <nqueens/layout.hpp>

namespace {

void expect(bool holds) {
    if (!holds) std::abort();
}

void expect_inside(std::string_view text, const nqueens::diagnostic& what) {
    const auto breaks = std::ranges::count(text, '\n') + std::ranges::count(text, '\r');
    expect(what.line >= 1 && what.line <= static_cast<std::size_t>(breaks) + 1);
    expect(what.column >= 1 && what.column <= text.size() + 1);
    expect(!what.message.empty());
}

void expect_same(const std::string& text, const nqueens::layout& puzzle) {
    const auto again = nqueens::parse_layout(text);
    expect(again && *again == puzzle);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view view(reinterpret_cast<const char*>(data), size);
    const auto parsed = nqueens::parse_layout(view);
    if (!parsed) {
        expect_inside(view, parsed.error());
        expect(parsed->size() == 0 && !parsed.note());
        return 0;
    }

    expect(parsed->size() >= 1 && parsed->size() <= 32);
    if (const auto note = parsed.note()) expect_inside(view, *note);

    // The board survives printing, a title and blank lines.
    std::ostringstream printed;
    printed << *parsed;
    expect_same(printed.str(), *parsed);
    expect_same("Level one\r\n\r\n" + std::string(view) + "\n\n", *parsed);
    return 0;
}
