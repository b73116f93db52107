#pragma once

#include "games/arena/position.hpp"

namespace chariot::games::arena {

/// Adds every attack that a chariot, warrior or building may make for the side to move.
void add_attacks(const Position& position, int attacker, std::vector<Choice>& choices);
void attack(Position& position, const Choice& choice, Cup& cup, Log& log);
[[nodiscard]] Offer attack_offer(const Position& position, const Choice& choice);

} // namespace chariot::games::arena
