// Where the solutions go.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace cli {

/// Standard output ("-"), a descriptor, a pipe or a device is written directly. A regular file is
/// written under another name and renamed by `finish`, so until then the old one stays whole.
///
/// Every failure is a std::system_error.
class output {
public:
    explicit output(const std::string& path);
    output(const output&) = delete;
    output& operator=(const output&) = delete;
    ~output();

    void write(std::string_view bytes);
    void flush();
    void finish();

    [[nodiscard]] bool is_terminal() const { return is_terminal_; }
    [[nodiscard]] bool is_mid_line() const { return is_mid_line_; }

private:
    [[nodiscard]] int open_descriptor(const std::string& path);
    void check(bool succeeded) const;

    std::string name_;
    std::filesystem::path replaces_;  // empty when writing directly
    std::FILE* file_ = nullptr;
    bool is_terminal_ = false;
    bool is_mid_line_ = false;
};

}  // namespace cli
