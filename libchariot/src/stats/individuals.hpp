#pragma once

#include "model/picks.hpp"

/// Telling copies apart.
namespace chariot {

/// One chariot of a squadron, by a number from `copy_numbers`. Only the first, which is 0, has the squadron's wounds.
[[nodiscard]] Chariot one_of(const Chariot& squadron, int number);

/// One has left a squadron, which now has so many. It still comes to each encounter that had more of them.
void follow_leaver(std::vector<Encounter>& encounters, const Uid& squadron, int left, const Chariot& leaver);

/// Makes each picked squadron so many chariots, each with a crew of its own names. The first keeps the names and
/// the wounds that the squadron had.  Returns them all.
Picks split_squadrons(Campaign& campaign, const Picks& picks);

/// A squadron or a line of animals past this size is shown once.
inline constexpr int most_told_apart = 50;

/// The campaign with each squadron split into named individuals.
[[nodiscard]] Campaign in_individuals(Campaign campaign);

/// Gives the picked chariots and their crews new names, wherever the rest of the campaign uses theirs.
void tell_apart(Campaign& campaign, const Picks& picks);

/// `wanted`, or another name of the same people if someone in the campaign has that one.
[[nodiscard]] std::string unused_name(const Campaign& campaign, const std::string& wanted, Style style);

/// Each of these takes away all wounds, fatigue and damage, and death too.
void heal(Animal& animal);
void heal(CrewMember& member);
void heal_all(Chariot& chariot);

} // namespace chariot
