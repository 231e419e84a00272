#include "puzzle.hpp"

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <iconv.h>
#include <string>
#include <system_error>
#include <unistd.h>

#include <sys/stat.h>

#include "messages.hpp"

namespace cli {
namespace {

constexpr std::size_t max_file_size = std::size_t{1} << 20U;

std::string read_bytes(const std::string& path, const std::string& name) {
    static char buffer[max_file_size + 1];  // static, so that a small file touches little of it
    const bool named = path != "-";
    std::FILE* const file = named ? std::fopen(path.c_str(), "rb") : stdin;
    if (file == nullptr) throw usage_error("cannot read " + name + ": " + std::strerror(errno));
    std::string bytes(buffer, std::fread(buffer, 1, sizeof buffer, file));
    const int error = std::ferror(file) != 0 ? errno : 0;
    if (named) static_cast<void>(std::fclose(file));

    if (error != 0) throw usage_error("cannot read " + name + ": " + std::strerror(error));
    if (bytes.size() > max_file_size) {
        throw usage_error(name + " is larger than 1 MiB: give a file with one board");
    }
    return bytes;
}

/// A file is UTF-16 if it begins with that byte-order mark. The parsers take any other as it is.
std::string to_utf8(std::string bytes, const std::string& name) {
    if (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF")) return bytes;
    auto* const converter = iconv_open("UTF-8", "UTF-16");
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::system_error(errno, std::generic_category(),
                                "this system cannot convert UTF-16 to UTF-8");
    }
    std::string text(2 * bytes.size(), '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &from, &left, &to, &room);
    iconv_close(converter);
    if (left != 0) {
        throw usage_error(name + " is not UTF-8 text: save it as plain text or CSV, in UTF-8");
    }
    text.resize(text.size() - room);
    return text;
}

std::string describe(const std::string& name, const nqueens::diagnostic& what) {
    return name + ", line " + std::to_string(what.line) + ", column " +
           std::to_string(what.column) + ": " + std::string(what.message);
}

/// `parse` is parse_layout or parse_regions. So a refused text that is a level was given as a
/// board.
template <class Parser>
auto read_file(const std::string& path, const Parser& parse) {
    const std::string name = path == "-" ? "standard input" : "'" + path + "'";
    const std::string text = to_utf8(read_bytes(path, name), name);
    const auto parsed = parse(text);
    if (!parsed) {
        const bool level = nqueens::parse_regions(text)->size() > 1;
        throw usage_error(describe(name, parsed.error()) +
                          (level ? "; this looks like a region level, so try --regions" : ""));
    }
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
