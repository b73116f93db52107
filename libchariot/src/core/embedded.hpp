#pragma once

#include <span>
#include <string_view>

namespace chariot {

/// A file from data/, compiled into the library.
struct EmbeddedFile {
    /// Relative to data/: "rules/team.xml".
    std::string_view path;
    std::string_view bytes;
};

/// Every embedded file, in order of path. The build generates this function.
[[nodiscard]] std::span<const EmbeddedFile> embedded_files();

/// The bytes of a file that is known to be embedded.
[[nodiscard]] std::string_view embedded_file(std::string_view path);

} // namespace chariot
