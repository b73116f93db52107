#pragma once

#include <chariot/model/campaign.hpp>

#include "sheet/sheet.hpp"

namespace chariot::sheet {

/// A chariot and its crew in a few lines, for a forum or a chat. It holds only tiles and paragraphs.
[[nodiscard]] Sheet stat_block(const Evaluated& subject, Units units);

/// One for each chariot of a campaign, then for each of its roster.
[[nodiscard]] std::vector<Sheet> stat_blocks(const Campaign& campaign, Units units);

} // namespace chariot::sheet
