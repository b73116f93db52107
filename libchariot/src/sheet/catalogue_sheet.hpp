#pragma once

#include "sheet/sheet.hpp"

namespace chariot::sheet {

/// One kind of catalogue entry, with the columns that any entry uses and the basis of its numbers.
[[nodiscard]] Sheet catalogue_sheet(const Rules& rules, RuleKind kind);

} // namespace chariot::sheet
