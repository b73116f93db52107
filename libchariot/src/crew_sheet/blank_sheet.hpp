#pragma once

#include "sheet/sheet.hpp"

namespace chariot::sheet {

/// A crew sheet with nothing filled in, for pencil.
[[nodiscard]] Sheet blank_sheet(Edition edition = Edition::third);

} // namespace chariot::sheet
