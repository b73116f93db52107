#pragma once

#include <chariot/stats/stats.hpp>

namespace chariot {

/// Fills in everything that follows from the team's Move: top speed, gaits, and room to start, stop and turn.
void add_speeds(TeamStats& team, const Chariot& chariot, Weight loaded_weight, const Rules& rules, Detail detail);

/// The seconds and yards between a standstill and `speed` yards a second, at `rate` mph a second.
[[nodiscard]] SpeedChange speed_change(const Sourced<int>& speed, Figure<Number> rate, const Rules& rules,
                                       Detail detail);

/// The tightest safe turn at `speed` yards a second, in yards.
[[nodiscard]] Figure<Number> turning_radius(const Sourced<int>& speed, const Rules& rules, Detail detail);

/// What a rate comes to on a map: hexes a turn gained or lost in each turn, to the nearest, and at least one.
[[nodiscard]] Figure<int> hexes_a_turn(const SpeedChange& change, const Rules& rules, Detail detail);

/// How many hexes must be driven at `speed` between safe turns of one hex side.
[[nodiscard]] Figure<int> hexes_between_turns(int speed, const Rules& rules, Detail detail);

} // namespace chariot
