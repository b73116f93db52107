#pragma once

#include <chariot/model/campaign.hpp>

#include "sheet/sheet.hpp"

namespace chariot::sheet {

/// One person from above, dressed in the style of `body`; and one animal.
[[nodiscard]] Picture person_piece(const CrewMember& member, std::string name, const Body& body, const Rules& rules);
[[nodiscard]] Picture animal_piece(const Animal& animal, std::string name, const Rules& rules);

/// The top view of each individual: chariots, then their crews if asked, people on foot and spare animals. Each
/// subject has its piece's name.
[[nodiscard]] std::vector<Picture> pieces_of(const Campaign& campaign, bool with_crews);

/// All of those, for the battle map.
[[nodiscard]] Sheet counter_sheet(const Campaign& campaign);

} // namespace chariot::sheet
