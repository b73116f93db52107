#pragma once

#include "sheet/sheet.hpp"

#include <string>

namespace chariot {

/// A sheet as Markdown. Only a grid makes a table, which not every chat shows.
[[nodiscard]] std::string sheet_markdown(const sheet::Sheet& sheet);

/// Users' text as Markdown that shows just that text, and calls nobody in a chat.
[[nodiscard]] std::string markdown_escaped(std::string_view text);

} // namespace chariot
