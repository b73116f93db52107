#pragma once

#include "games/arena/position.hpp"

namespace chariot::games::arena {

/// The finisher furthest past the line, or else the running chariot furthest on; nobody if there is none or a dead
/// heat.
[[nodiscard]] int leader(const Position& position);
/// As they stand. The leader's bonus comes only when the race is over.
[[nodiscard]] int victory_points(const Position& position, int side);
/// Whether the round now ending is the last.
[[nodiscard]] bool race_is_run(const Position& position);
[[nodiscard]] FinalScore outcome_of(const Position& position);

} // namespace chariot::games::arena
