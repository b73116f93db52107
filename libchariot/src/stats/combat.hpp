#pragma once

#include "stats/skills.hpp"

namespace chariot {

/// Fills in a character's protection, defences and attacks, and notes weapons too heavy for them.
/// `stats` must already have its Move.
void add_combat_stats(CrewStats& stats, const Character& character, const SkillBook& skills, const Rules& rules,
                      Detail detail);

/// "Spear, thrown".
[[nodiscard]] std::string attack_name(const AttackStats& attack);

} // namespace chariot
