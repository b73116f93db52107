#include "files/system.hpp"

#include <tuple>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace chariot::system {

std::FILE* create_new(const std::filesystem::path& path) {
    return std::fopen(path.c_str(), "wbx");
}

// Only root may give a file away, and it should when it saves another's.
void keep_owner(const std::filesystem::path& old, std::FILE* file) {
    if (struct stat status{};
        stat(old.c_str(), &status) == 0 && fchown(fileno(file), status.st_uid, status.st_gid) != 0)
        std::ignore = fchown(fileno(file), static_cast<uid_t>(-1), status.st_gid);
}

bool sync_to_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

std::error_code replace(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    // Some file systems cannot flush a folder, and need not.
    const std::filesystem::path folder = to.has_parent_path() ? to.parent_path() : ".";
    if (const int handle = error ? -1 : open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); handle >= 0) {
        fsync(handle);
        close(handle);
    }
    return error;
}

bool fits_size_limit(std::size_t bytes) {
    rlimit limit{};
    return getrlimit(RLIMIT_FSIZE, &limit) != 0 || bytes <= limit.rlim_cur;
}

} // namespace chariot::system
