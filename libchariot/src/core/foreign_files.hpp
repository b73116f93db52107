#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace chariot {

/// The files of GURPS tools that people bring to the wrong door.
enum class FileKind : std::uint8_t { design, gcs, old_gcs, assistant_4, assistant_5 };

/// What a file is, if it is one of those.
[[nodiscard]] std::optional<FileKind> kind_of_file(std::string_view bytes);

/// Says what such a file is, and what to do with it.
[[nodiscard]] std::string_view advice_on(FileKind kind);

} // namespace chariot
