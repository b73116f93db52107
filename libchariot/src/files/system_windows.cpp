#include "files/system.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

namespace chariot::system {

std::FILE* create_new(const std::filesystem::path& path) {
    const int handle = _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return handle < 0 ? nullptr : _fdopen(handle, "wb");
}

// A new file takes its rights from its folder.
void keep_owner(const std::filesystem::path& /*old*/, std::FILE* /*file*/) {}

bool sync_to_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

std::error_code replace(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0)
        return {};
    // In the same words as the other causes, where it has any.
    const std::error_condition cause = std::system_category().default_error_condition(static_cast<int>(GetLastError()));
    return {cause.value(), cause.category()};
}

bool fits_size_limit(std::size_t /*bytes*/) {
    return true;
}

} // namespace chariot::system
