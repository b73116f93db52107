#pragma once

#include "games/arena/position.hpp"

namespace chariot::games::arena {

/// Adds the moves of the chariot of the side to move: always at least one.
void add_drives(const Position& position, std::vector<Choice>& choices);
void drive(Position& position, const Choice& choice, Cup& cup, Log& log);
[[nodiscard]] Offer drive_offer(const Position& position, const Choice& choice);

/// Degrees clockwise from the right of the screen.
[[nodiscard]] double facing_at(Spot at);

} // namespace chariot::games::arena
