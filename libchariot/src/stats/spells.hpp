#pragma once

#include "stats/skills.hpp"

/// The two things that are learned like skills.
namespace chariot {

[[nodiscard]] SpellStats spell_stats(const Spell& spell, const Scores& scores, const Rules& rules, Detail detail);

[[nodiscard]] TechniqueStats technique_stats(const Technique& technique, const SkillBook& skills, const Rules& rules,
                                             Detail detail);

} // namespace chariot
