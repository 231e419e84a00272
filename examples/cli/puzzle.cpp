#include "puzzle.hpp"

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <cstring>
#include <string>
#include <unistd.h>

#include <sys/stat.h>

#include "messages.hpp"

namespace cli {
namespace {

constexpr std::size_t max_file_size = std::size_t{1} << 20U;

std::string read_bytes(const std::string& path, const std::string& name) {
    static char buffer[max_file_size + 1];  // static, so that a small file touches little of it
    std::FILE* const file = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
    if (file == nullptr) throw usage_error("cannot read " + name + ": " + std::strerror(errno));
    std::string bytes(buffer, std::fread(buffer, 1, sizeof buffer, file));
    const int error = std::ferror(file) != 0 ? errno : 0;
    static_cast<void>(std::fclose(file));

    if (error != 0) throw usage_error("cannot read " + name + ": " + std::strerror(error));
    if (bytes.size() > max_file_size) {
        throw usage_error(name + " is larger than 1 MiB: give a file with one board");
    }
    return bytes;
}

/// The first byte says how many follow, and each of those holds six bits.
void append_utf8(std::string& text, unsigned code) {
    constexpr unsigned marks[] = {0x00, 0xC0, 0xE0, 0xF0};
    unsigned following = 0;
    for (const unsigned limit : {0x80U, 0x800U, 0x10000U}) following += code >= limit ? 1 : 0;
    text += static_cast<char>(marks[following] | code >> 6 * following);
    while (following-- != 0) text += static_cast<char>(0x80U | (code >> 6 * following & 0x3FU));
}

/// UTF-16 shows itself by its byte-order mark, or else by the zero halves of its characters. Other
/// bytes are left as they are, so that the parser can say what they are.
std::string to_utf8(const std::string& bytes) {
    const auto zeros = static_cast<std::size_t>(std::ranges::count(bytes, '\0'));
    const bool marked = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    if (!marked && zeros <= bytes.size() / 16) return bytes;

    const bool big_endian = marked ? bytes[0] == '\xFE' : bytes.find('\0') % 2 == 0;
    const std::size_t high = big_endian ? 0 : 1;
    const auto unit = [&](std::size_t at) {
        const unsigned high_byte = static_cast<unsigned char>(bytes[at + high]);
        return high_byte << 8U | static_cast<unsigned char>(bytes[at + 1 - high]);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        unsigned code = unit(at);
        // A character past U+FFFF, such as a coloured square, is a pair of ten bits each.
        if (code >> 10U == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10U == 0x37) {
            at += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U | (unit(at) & 0x3FFU));
        }
        append_utf8(text, code);
    }
    // Half a character is damage, unless it is a newline that some tool has added.
    if (bytes.size() % 2 != 0) text += bytes.back() == '\n' ? '\n' : '?';
    return text.find('\0') == std::string::npos ? text : bytes;
}

std::string describe(const std::string& name, const nqueens::diagnostic& what) {
    return name + ", line " + std::to_string(what.line) + ", column " +
           std::to_string(what.column) + ": " + std::string(what.message);
}

/// `parse` is parse_layout or parse_regions.
template <class Parser>
auto read_file(const std::string& path, const Parser& parse) {
    const std::string name = path == "-" ? "standard input" : "'" + path + "'";
    const auto parsed = parse(to_utf8(read_bytes(path, name)));
    if (!parsed) throw usage_error(describe(name, parsed.error()));
    if (const auto note = parsed.note()) say(describe(name, *note));
    return *parsed;
}

/// What a file is, whichever link or descriptor leads to it.
struct identity {
    dev_t device;
    ino_t node;
    bool regular;

    bool operator==(const identity&) const = default;
};

/// `dash` is the descriptor that "-" stands for.
std::optional<identity> identify(const std::optional<std::string>& path, int dash) {
    struct stat file{};
    if (!path || (path == "-" ? fstat(dash, &file) : stat(path->c_str(), &file)) != 0) return {};
    return identity{.device = file.st_dev, .node = file.st_ino, .regular = S_ISREG(file.st_mode)};
}

void check_files_differ(const options& chosen) {
    const auto board = identify(chosen.board_file, STDIN_FILENO);
    const auto level = identify(chosen.regions_file, STDIN_FILENO);
    const auto out = identify(chosen.output_file, STDOUT_FILENO);
    if (board && board == level) {
        throw usage_error("--board and --regions read the same input: give each its own file");
    }
    if (out && out->regular && (out == board || out == level)) {
        throw usage_error(std::string("the output is the file that ") +
                          (out == board ? "--board" : "--regions") + " reads: write to another");
    }
}

}  // namespace

puzzle read_puzzle(const options& chosen) {
    check_files_differ(chosen);
    puzzle task;
    if (chosen.regions_file) task.level = read_file(*chosen.regions_file, nqueens::parse_regions);
    task.board = chosen.board_file
                     ? read_file(*chosen.board_file, nqueens::parse_layout)
                     : nqueens::layout(task.level ? task.level->size() : *chosen.size);

    const std::string rows = std::to_string(task.board.size()) + " rows";
    if (task.level && task.level->size() != task.board.size()) {
        throw usage_error("the board has " + rows + " but the level has " +
                          std::to_string(task.level->size()));
    }
    if (chosen.size && *chosen.size != task.board.size()) {
        throw usage_error("N is " + std::to_string(*chosen.size) + " but the " +
                          (task.level ? "level" : "board") + " has " + rows + ": leave N out");
    }
    return task;
}

}  // namespace cli
