#pragma once

#include "crew_sheet/stat_sheet.hpp"

namespace chariot::sheet {

/// The whole sheet, as it prints.
[[nodiscard]] Sheet crew_sheet(const std::shared_ptr<const Evaluated>& subject, Units units);

} // namespace chariot::sheet
