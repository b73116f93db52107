#pragma once

#include "games/landing/battle.hpp"

namespace chariot::games::landing {

/// One attack, as it stands before the die.
struct Clash {
    Aspect aspect = Aspect::front;
    /// From 1, after all shifts.
    int column = 1;
    /// By the roll.
    std::array<int, die_faces> attacker_hits{};
    std::array<int, die_faces> defender_hits{};
};

/// Whether its sort of troops may attack at all, as it is now.
[[nodiscard]] bool is_shock_unit(const Counter& counter);
[[nodiscard]] bool may_shock(const Battle& battle, const Counter& attacker, const Counter& defender);
/// Columns to the right for the ground that each stands on.
[[nodiscard]] int shore_shift(const Charts& charts, Terrain attacker, Terrain defender);
/// The attack that a shock unit would make on a steady defender: from where it stands, or on the aspect given.
[[nodiscard]] Clash clash(const Battle& battle, const Counter& attacker, const Counter& defender,
                          std::optional<Aspect> aspect = {});
void shock(Play play, Counter& attacker, Counter& defender);

[[nodiscard]] std::string_view aspect_name(Aspect aspect);

} // namespace chariot::games::landing
