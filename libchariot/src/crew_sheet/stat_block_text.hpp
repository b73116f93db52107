#pragma once

#include "sheet/sheet.hpp"

#include <string>

namespace chariot {

/// A stat block as plain text. Nothing is wrapped or lined up, as it will be pasted where the font is proportional.
[[nodiscard]] std::string stat_block_text(const sheet::Sheet& block);

} // namespace chariot
