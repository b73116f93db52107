#pragma once

#include <chariot/core/error.hpp>

#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>
#include <system_error>

namespace chariot {

/// Why the last call to the system failed.
[[nodiscard]] std::error_code last_system_error();

/// A path as UTF-8, for messages.
[[nodiscard]] std::string path_text(const std::filesystem::path& path);

/// A whole file, unless it is over the size limit.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path);
[[nodiscard]] Result<std::string> read_stream(std::istream& stream, std::string_view name);

/// A user's text as a file name that stays in its folder on any system, with no extension.
[[nodiscard]] std::string safe_file_name(std::string_view name);

} // namespace chariot
