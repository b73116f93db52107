#pragma once

#include "fight/scene.hpp"
#include "model/identity.hpp"

/// Prepared encounters.
namespace chariot::fight {

/// All of a campaign's chariots, people and animals that have a side, on the usual field.
[[nodiscard]] Encounter everyone_with_a_side(const Campaign& campaign);
/// Refuses a name that none has.
[[nodiscard]] const Encounter& encounter_called(const Campaign& campaign, std::string_view typed);

/// Refuses a force that the campaign no longer has.
[[nodiscard]] Whereabouts place_of(const Contingent& force, const std::unordered_map<Uid, Whereabouts>& places);
/// Whether the chariot or the rider that someone is with is among the forces.
[[nodiscard]] bool is_brought_by_another(Whereabouts where, std::span<const Contingent> forces,
                                         const Campaign& campaign);
[[nodiscard]] std::vector<Patch> patches_of(const Encounter& encounter);

/// Takes the ground, and where each piece stands, from a fight that was mustered for it.
void take_layout(Encounter& encounter, const Scene& scene);

/// A campaign of just those who are in it, each on their side for it, and named as they will be in the fight.
[[nodiscard]] Campaign cast_of(const Campaign& campaign, const Encounter& encounter);

/// What the roster and the counters of these forces call the crews of their squadrons.
[[nodiscard]] std::unordered_map<Uid, std::string> squadron_names(const Campaign& campaign,
                                                                  std::span<const Contingent> forces);

} // namespace chariot::fight
