#pragma once

#include "fight/referee.hpp"

namespace chariot::fight {

/// The hit points that a blow's damage would cost its mark, after DR and the kind of wound.
[[nodiscard]] Figure<int> injury_of(const Scene& scene, const Due& wound, Detail detail);

/// Takes them away, and leaves due whatever rolls follow.
void injure(Referee& referee, const Mark& mark, int injury);
void tire(Referee& referee, int who, int fatigue);
/// They fall where they are, and let go of the reins.
void put_out(Referee& referee, int who, Fate fate);

} // namespace chariot::fight
