#pragma once

#include "stats/crew_templates.hpp"

#include <span>

namespace chariot {

/// Spends `points` on the skills of a character who has none, in proportion to their shares, and buys any
/// prerequisite along with its skill. Those with no share only take up what the others cannot.
void train(Character& character, std::span<const CrewTemplate::SkillShare> wanted, Points points, const Rules& rules);

} // namespace chariot
