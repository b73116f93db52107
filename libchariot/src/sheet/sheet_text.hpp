#pragma once

#include "sheet/sheet.hpp"

#include <string>

namespace chariot {

/// A sheet as plain text in aligned columns. With `Detail::working`, each figure is followed by its terms.
[[nodiscard]] std::string sheet_text(const sheet::Sheet& sheet, Detail detail = Detail::figures);

} // namespace chariot
