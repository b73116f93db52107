#pragma once

#include <cstdio>
#include <filesystem>
#include <system_error>

/// What a safe write needs of the operating system, since the standard library knows nothing of owners or of the
/// disk's cache. Each that returns null or false leaves the cause in errno.
namespace chariot::system {

/// Fails if there is such a file already.
[[nodiscard]] std::FILE* create_new(const std::filesystem::path& path);
void keep_owner(const std::filesystem::path& old, std::FILE* file);
[[nodiscard]] bool sync_to_disk(std::FILE* file);
/// Puts one file in the place of another at a stroke, and sees that a power cut cannot undo it.
[[nodiscard]] std::error_code replace(const std::filesystem::path& from, const std::filesystem::path& to);
/// Writing past the limit on a file's size would end the program, with the temporary file still there.
[[nodiscard]] bool fits_size_limit(std::size_t bytes);

} // namespace chariot::system
