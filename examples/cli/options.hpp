// The command line.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace cli {

enum class format : std::uint8_t { boards, json, columns, svg, c, h, bin, count };

struct options {
    std::optional<std::size_t> size;
    std::optional<std::string> board_file;
    std::optional<std::string> regions_file;
    bool toroidal = false;
    bool superqueens = false;
    bool fundamental = false;
    bool one = false;
    std::optional<std::uint64_t> limit;
    format form = format::boards;
    std::string name = "solutions";
    std::string output_file = "-";
};

/// Throws usage_error. For --help and --version, returns nothing and sets `answer`.
std::optional<options> parse_options(int argc, const char* const* argv, std::string& answer);

}  // namespace cli
