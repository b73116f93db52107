#pragma once

#include "actions/actor.hpp"
#include "sheet/sheet.hpp"

namespace chariot::sheet {

/// What one member must roll: a table for each missile weapon, and then every other action.
[[nodiscard]] std::vector<Section> own_numbers(const actions::Actor& actor, Units units);

/// A chariot's drawing and the figures that matter in play, with no heading.
[[nodiscard]] Section chariot_in_brief(const Subject& subject, bool drawn);

/// One character's page: their numbers, their figures, and their chariot in brief.
[[nodiscard]] Sheet player_page(const Subject& subject, std::size_t member, Units units);

} // namespace chariot::sheet
