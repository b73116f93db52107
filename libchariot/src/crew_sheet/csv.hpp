#pragma once

#include "crew_sheet/comparison.hpp"

#include <string>

namespace chariot {

/// A row for each chariot and a column for each measure, as spreadsheets open it.
[[nodiscard]] std::string comparison_csv(const Campaign& campaign, Units units);

} // namespace chariot
