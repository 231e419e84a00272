// A file that replaces another takes over its rights, and gives nobody a right that they lacked.
#pragma once

#include <cerrno>
#include <optional>
#include <string>
#include <tuple>
#include <unistd.h>

#include <sys/stat.h>

#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

namespace cli {

#ifdef __linux__
inline constexpr const char* access_list_key = "system.posix_acl_access";

inline bool lacked_access_list() { return errno == ENODATA || errno == ENOTSUP; }

/// The list that `setfacl` writes. It is empty if the file has none, and missing after an error.
inline std::optional<std::string> access_list_of(const char* path) {
    std::string list(XATTR_SIZE_MAX, '\0');
    const ssize_t size = getxattr(path, access_list_key, list.data(), list.size());
    if (size >= 0) return list.substr(0, static_cast<std::size_t>(size));
    return lacked_access_list() ? std::optional("") : std::nullopt;
}

/// An empty list removes the one that a new file inherits from its folder.
inline bool set_access_list(int descriptor, const std::string& list) {
    if (list.empty()) return fremovexattr(descriptor, access_list_key) == 0 || lacked_access_list();
    return fsetxattr(descriptor, access_list_key, list.data(), list.size(), 0) == 0;
}
#else
// Other systems have access lists of other kinds, which are not copied.
inline std::optional<std::string> access_list_of(const char*) { return ""; }
inline bool set_access_list(int, const std::string&) { return true; }
#endif

/// What this process may do with the file, as one digit of a mode.
inline mode_t own_rights(const char* path) {
    return (access(path, R_OK) == 0 ? 4U : 0U) | (access(path, W_OK) == 0 ? 2U : 0U) |
           (access(path, X_OK) == 0 ? 1U : 0U);
}

/// Gives the open file the owner, group, access list and mode of the file at `path`, if there is
/// one, but no set-id bits. Returns false if the group or others had to lose a right.
inline bool copy_rights(const char* path, int descriptor) {
    struct stat old{};
    if (stat(path, &old) != 0) return true;

    // Only a member may keep the group, and only root may give a file away.
    std::ignore = fchown(descriptor, static_cast<uid_t>(-1), old.st_gid);
    std::ignore = fchown(descriptor, old.st_uid, static_cast<gid_t>(-1));
    struct stat now{};
    if (fstat(descriptor, &now) != 0) return false;

    mode_t owner = old.st_mode >> 6U & 7U;
    mode_t group = old.st_mode >> 3U & 7U;  // with a list, the most that its entries may grant
    mode_t others = old.st_mode & 7U;
    if (now.st_uid != old.st_uid) {  // the old owner is now in the group, or among the others
        group &= owner;
        others &= owner;
        owner = own_rights(path);
    }
    // People move between the group and the others, in both directions: 0664 becomes 0644.
    if (now.st_gid != old.st_gid) group = others = group & others;

    // A list cannot hold for another group. Nor can it once its digit has fallen to 0, for Linux
    // then ignores it, though it may shut out one of the others. Then only the owner is let in.
    const bool fallen = group == 0 && (old.st_mode & S_IRWXG) != 0;
    const auto list = access_list_of(path);
    const bool holds = list && (list->empty() || (now.st_gid == old.st_gid && !fallen));
    if (!set_access_list(descriptor, holds ? *list : "") || !holds) group = others = 0;

    // This need not succeed: some file systems have no modes.
    fchmod(descriptor, (owner << 6U | group << 3U | others) & 0777);  // macOS's mode_t has 16 bits
    return (group << 3U | others) == (old.st_mode & 077U);
}

}  // namespace cli
