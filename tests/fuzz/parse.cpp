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
#include <nqueens/regions.hpp>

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

void try_board(std::string_view view) {
    const auto parsed = nqueens::parse_layout(view);
    if (!parsed) {
        expect_inside(view, parsed.error());
        expect(parsed->size() == 0 && !parsed.note());
        return;
    }

    expect(parsed->size() >= 1 && parsed->size() <= 32);
    if (const auto note = parsed.note()) expect_inside(view, *note);

    // The board survives printing, a title and blank lines.
    std::ostringstream printed;
    printed << *parsed;
    expect_same(printed.str(), *parsed);
    expect_same("Monday\r\n\r\n" + std::string(view) + "\n\n", *parsed);
}

void try_level(std::string_view view) {
    const auto parsed = nqueens::parse_regions(view);
    if (!parsed) {
        expect_inside(view, parsed.error());
        expect(parsed->size() == 0);
        return;
    }

    // It has N regions, and survives being written as numbers.
    const std::size_t n = parsed->size();
    std::size_t met = 0;
    std::string numbers;
    for (std::size_t at = 0; at < n * n; ++at) {
        const std::size_t region = parsed->at(at / n, at % n);
        expect(region <= met);
        met = std::max(met, region + 1);
        numbers += std::to_string(region) + (at % n == n - 1 ? '\n' : ' ');
    }
    expect(n >= 1 && met == n && *nqueens::parse_regions(numbers) == *parsed);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view view(reinterpret_cast<const char*>(data), size);
    try_board(view);
    try_level(view);
    return 0;
}
