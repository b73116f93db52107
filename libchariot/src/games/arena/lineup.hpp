#pragma once

#include "games/arena/position.hpp"

namespace chariot::games::arena {

/// The position once the order of play is rolled: chariots on the line, and warriors yet to be placed.
[[nodiscard]] Position lined_up(const Setup& setup, Cup& cup, Log& log);

} // namespace chariot::games::arena
