#pragma once

#include "games/arena/position.hpp"

namespace chariot::games::arena {

/// Adds the places where a warrior may start.
void add_placings(const Position& position, int warrior, std::vector<Choice>& choices);
/// Adds a warrior's moves: along the wall, through the gate, over the floor, or down from the chariot.
void add_walks(const Position& position, int warrior, std::vector<Choice>& choices);

/// Each of these takes a choice of either sort.
void walk(Position& position, const Choice& choice, Log& log);
[[nodiscard]] Offer walk_offer(const Position& position, const Choice& choice);

} // namespace chariot::games::arena
