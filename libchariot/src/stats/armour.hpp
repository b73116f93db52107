#pragma once

#include "model/gear.hpp"
#include "stats/scores.hpp"

namespace chariot {

/// Fills in what protects each part of a character, from the gear that is equipped. Returns the shield in use, or null.
const Gear* add_armour(CrewStats& stats, std::span<const Gear> gear, const Scores& scores, const Rules& rules,
                       Detail detail);

} // namespace chariot
