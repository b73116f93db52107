#pragma once

#include "sheet/sheet.hpp"

namespace chariot::sheet {

/// With its thousands marked.
[[nodiscard]] std::string count_text(long long count);

[[nodiscard]] Tiles totals_tiles(const Totals& totals, std::optional<Money> purse = {});

/// The page that heads a campaign: its chariots, its roster and what they add up to.
/// `campaign` gives the name, purse and roster; `subjects` are the chariots to list.
[[nodiscard]] Sheet summary_sheet(const Campaign& campaign, Subjects subjects, Units units);

} // namespace chariot::sheet
