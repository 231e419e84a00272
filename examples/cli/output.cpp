#include "output.hpp"

#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <system_error>
#include <unistd.h>
#include <utility>

#include <sys/stat.h>

namespace cli {
namespace {

namespace fs = std::filesystem;

// The unfinished file, if there is one. It is global for the signal handler's sake.
std::string draft_name;
const char* volatile draft = nullptr;

void remove_draft() {
    if (draft != nullptr) unlink(draft);
    draft = nullptr;
}

extern "C" void remove_draft_and_die(int signal) {
    remove_draft();
    static_cast<void>(std::signal(signal, SIG_DFL));
    static_cast<void>(std::raise(signal));
}

/// Every other signal ends a process that does not handle it.
bool is_harmless(int signal) {
#ifdef SIGINFO
    if (signal == SIGINFO) return true;
#endif
    return signal == SIGCHLD || signal == SIGCONT || signal == SIGTSTP || signal == SIGTTIN ||
           signal == SIGTTOU || signal == SIGURG || signal == SIGWINCH;
}

/// Signals are held back while the file exists and the handler does not yet know its name.
int create_draft(const fs::path& folder) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    for (int signal = 1; signal < NSIG; ++signal) {
        if (!is_harmless(signal) && std::signal(signal, remove_draft_and_die) == SIG_IGN) {
            static_cast<void>(std::signal(signal, SIG_IGN));  // as under nohup
        }
    }
    draft_name = folder / ".nqueens-XXXXXX";
    const int descriptor = mkstemp(draft_name.data());
    if (descriptor >= 0) draft = draft_name.c_str();
    sigprocmask(SIG_SETMASK, &before, nullptr);
    return descriptor;
}

mode_t mode_of_new_files() {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666U & ~mask;
}

/// Only root may give a file away, but any member of its group may keep that.
bool keep_owner(int descriptor, const struct stat& old) {
    return fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
           fchown(descriptor, static_cast<uid_t>(-1), old.st_gid) == 0;
}

bool names_descriptor(const fs::path& path) {
    std::error_code ignored;
    return fs::equivalent(path.parent_path(), "/dev/fd", ignored);
}

/// Follows symbolic links, so that the file is replaced and the link kept. /dev/stdout leads to a
/// descriptor, and what lies behind that is not ours to replace.
fs::path follow_links(fs::path path) {
    std::error_code ignored;
    for (int hops = 0; hops < 40 && !names_descriptor(path) && fs::is_symlink(path, ignored);
         ++hops) {
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

}  // namespace

output::output(const std::string& path)
    : name_(path == "-" ? "standard output" : "'" + path + "'") {
    // Both would kill the process. Ignored, they become errors of the write that caused them.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));

    const int descriptor = open_descriptor(path);
    check(descriptor >= 0);
    file_ = fdopen(descriptor, "wb");
    if (file_ == nullptr) remove_draft();
    check(file_ != nullptr);
    is_terminal_ = isatty(descriptor) != 0;
}

output::~output() {
    if (file_ != nullptr) static_cast<void>(std::fclose(file_));
    remove_draft();
}

int output::open_descriptor(const std::string& path) {
    if (path == "-") return dup(STDOUT_FILENO);

    const fs::path target = follow_links(path);
    if (names_descriptor(target)) {
        const std::string number = target.filename();
        int descriptor = -1;
        std::from_chars(number.data(), number.data() + number.size(), descriptor);
        return dup(descriptor);
    }

    struct stat old{};
    const bool exists = stat(target.c_str(), &old) == 0;
    check(exists || errno == ENOENT);
    if (exists && !S_ISREG(old.st_mode)) return open(target.c_str(), O_WRONLY);

    check(!exists || access(target.c_str(), W_OK) == 0);
    replaces_ = target;
    const int descriptor = create_draft(target.parent_path());
    check(descriptor >= 0);
    // Neither need succeed: some file systems have no modes and no owners.
    if (exists) keep_owner(descriptor, old);
    fchmod(descriptor, exists ? old.st_mode & 0777U : mode_of_new_files());
    return descriptor;
}

void output::write(std::string_view bytes) {
    if (bytes.empty()) return;
    check(std::fwrite(bytes.data(), 1, bytes.size(), file_) == bytes.size());
    is_mid_line_ = bytes.back() != '\n';
}

void output::flush() { check(std::fflush(file_) == 0 && std::ferror(file_) == 0); }

void output::finish() {
    flush();
    if (!replaces_.empty()) check(fsync(fileno(file_)) == 0);
    check(std::fclose(std::exchange(file_, nullptr)) == 0);
    if (replaces_.empty()) return;
    check(std::rename(draft_name.c_str(), replaces_.c_str()) == 0);
    draft = nullptr;
}

void output::check(bool succeeded) const {
    if (succeeded) return;
    const int error = errno;
    throw std::system_error(error, std::generic_category(), "cannot write " + name_);
}

}  // namespace cli
