#pragma once

#include <string>
#include <string_view>

namespace chariot::gcs {

/// Users' text, with look-alikes for whatever GCS would run as a script or Foundry would take for markup.
[[nodiscard]] std::string harmless(std::string_view text);

/// The same for a note. GCS reads those as Markdown and Foundry shows them raw, so a backslash is no way out.
[[nodiscard]] std::string harmless_note(std::string_view text);

/// A note without Markdown's escapes; and if it is `ours`, without our look-alikes.
[[nodiscard]] std::string plain_text(std::string_view note, bool ours);

} // namespace chariot::gcs
