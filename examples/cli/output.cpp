#include "output.hpp"

#include <cerrno>
#include <charconv>
#include <csignal>
#include <fcntl.h>
#include <random>
#include <system_error>
#include <unistd.h>
#include <utility>

#include <sys/stat.h>

#include "messages.hpp"
#include "rights.hpp"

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
/// (mkstemp takes no mode, and only the mode at creation obeys the folder's default access list.)
int create_draft(const fs::path& folder, mode_t mode) {
    std::random_device random;
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    for (int signal = 1; signal < NSIG; ++signal) {
        if (!is_harmless(signal) && std::signal(signal, remove_draft_and_die) == SIG_IGN) {
            static_cast<void>(std::signal(signal, SIG_IGN));  // as under nohup
        }
    }
    int descriptor = -1;
    do {
        draft_name = folder / (".nqueens-" + std::to_string(random()));
        descriptor = open(draft_name.c_str(), O_WRONLY | O_CREAT | O_EXCL, mode);
    } while (descriptor < 0 && errno == EEXIST);
    if (descriptor >= 0) draft = draft_name.c_str();
    sigprocmask(SIG_SETMASK, &before, nullptr);
    return descriptor;
}

/// A new descriptor takes the lowest free number. If standard error was closed, that is its number,
/// and every message would land in the output. So the output moves past the standard three.
int move_past_standard_streams(int descriptor) {
    if (descriptor < 0 || descriptor > STDERR_FILENO) return descriptor;
    const int moved = fcntl(descriptor, F_DUPFD, STDERR_FILENO + 1);
    close(descriptor);
    return moved;
}

bool names_own_descriptor(const fs::path& path) {
    std::error_code ignored;
    return fs::equivalent(path.parent_path() / ".", "/dev/fd", ignored);
}

/// Linux shows any process's descriptors in a folder `fd`, which has an `fdinfo` beside it.
bool names_descriptor(const fs::path& path) {
    std::error_code ignored;
    const fs::path folder = fs::canonical(path.parent_path() / ".", ignored);
    return names_own_descriptor(path) ||
           (folder.filename() == "fd" && fs::exists(folder.parent_path() / "fdinfo", ignored));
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
    const int descriptor = move_past_standard_streams(open_descriptor(path));
    file_ = descriptor >= 0 ? fdopen(descriptor, "wb") : nullptr;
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
    if (names_own_descriptor(target)) {
        const std::string number = target.filename();
        int descriptor = -1;
        std::from_chars(number.data(), number.data() + number.size(), descriptor);
        return dup(descriptor);
    }
    if (names_descriptor(target)) return open(target.c_str(), O_WRONLY | O_APPEND);

    struct stat old{};
    const bool exists = stat(target.c_str(), &old) == 0;
    check(exists || errno == ENOENT);
    if (exists && !S_ISREG(old.st_mode)) return open(target.c_str(), O_WRONLY);

    check(!exists || access(target.c_str(), W_OK) == 0);
    replaces_ = target;
    // A replacement stays private until `finish` gives it the old file's rights.
    return create_draft(target.parent_path(), exists ? 0600 : 0666);
}

void output::write(std::string_view bytes) {
    if (bytes.empty()) return;
    check(std::fwrite(bytes.data(), 1, bytes.size(), file_) == bytes.size());
    is_mid_line_ = bytes.back() != '\n';
}

void output::flush() { check(std::fflush(file_) == 0 && std::ferror(file_) == 0); }

void output::finish() {
    flush();
    const bool kept_rights = replaces_.empty() || copy_rights(replaces_.c_str(), fileno(file_));
    if (!replaces_.empty()) check(fsync(fileno(file_)) == 0);
    check(std::fclose(std::exchange(file_, nullptr)) == 0);
    if (replaces_.empty()) return;
    check(std::rename(draft_name.c_str(), replaces_.c_str()) == 0);
    draft = nullptr;
    if (!kept_rights) {
        say(name_ + " now gives other users fewer rights: its owner, group or access list " +
            "could not be kept");
    }
}

void output::check(bool succeeded) const {
    if (succeeded) return;
    const int error = errno;
    throw std::system_error(error, std::generic_category(), "cannot write " + name_);
}

}  // namespace cli
