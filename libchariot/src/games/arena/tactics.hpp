#pragma once

#include "games/arena/position.hpp"

/// How the computer player sees a position. Nothing here is a rule.
namespace chariot::games::arena {

/// How far a side is ahead of its rivals, in hundredths of a victory point.
[[nodiscard]] int advantage(const Position& position, int side);
/// Those of the legal choices that deserve a trial.
[[nodiscard]] std::vector<Choice> promising(const Position& position, std::vector<Choice> choices);

} // namespace chariot::games::arena
