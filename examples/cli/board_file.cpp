#include "board_file.hpp"

#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <cstring>
#include <string_view>

#include "messages.hpp"

namespace cli {
namespace {

constexpr std::size_t max_file_size = std::size_t{1} << 20U;

std::string read_bytes(const std::string& path, const std::string& name) {
    std::string bytes(max_file_size + 1, '\0');
    std::FILE* const file = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
    if (file == nullptr) throw usage_error("cannot read " + name + ": " + std::strerror(errno));
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
    const int error = std::ferror(file) != 0 ? errno : 0;
    static_cast<void>(std::fclose(file));

    if (error != 0) throw usage_error("cannot read " + name + ": " + std::strerror(error));
    if (bytes.size() > max_file_size) {
        throw usage_error(name + " is larger than 1 MiB: give a file with one board");
    }
    return bytes;
}

/// A character past U+FFFF can only belong to a title, so it need not survive.
void append_utf8(std::string& text, unsigned unit) {
    const auto append = [&text](unsigned byte) { text += static_cast<char>(byte); };
    if (unit < 0x80) {
        append(unit);
    } else if (unit < 0x800) {
        append(0xC0U | unit >> 6U);
        append(0x80U | (unit & 0x3FU));
    } else {
        append(0xE0U | unit >> 12U);
        append(0x80U | (unit >> 6U & 0x3FU));
        append(0x80U | (unit & 0x3FU));
    }
}

/// UTF-16 shows itself by its byte-order mark, or else by the zero half of a character.
std::string to_utf8(const std::string& bytes) {
    const std::size_t zero = bytes.find('\0');
    const bool marked = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    if (!marked && zero == std::string::npos) return bytes;

    const bool big_endian = marked ? bytes[0] == '\xFE' : zero % 2 == 0;
    const std::size_t high = big_endian ? 0 : 1;
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const unsigned high_byte = static_cast<unsigned char>(bytes[at + high]);
        append_utf8(text, high_byte << 8U | static_cast<unsigned char>(bytes[at + 1 - high]));
    }
    // Half a character is damage, unless it is a newline that some tool has added.
    if (bytes.size() % 2 != 0) text += bytes.back() == '\n' ? '\n' : '?';
    return text;
}

std::string describe(const std::string& name, const nqueens::diagnostic& what) {
    return name + ", line " + std::to_string(what.line) + ", column " +
           std::to_string(what.column) + ": " + std::string(what.message);
}

}  // namespace

nqueens::layout read_board(const std::string& path) {
    const std::string name = path == "-" ? "standard input" : "'" + path + "'";
    const nqueens::parse_result parsed = nqueens::parse_layout(to_utf8(read_bytes(path, name)));
    if (!parsed) throw usage_error(describe(name, parsed.error()));
    if (const auto note = parsed.note()) say(describe(name, *note));
    return *parsed;
}

}  // namespace cli
