#pragma once

#include "play/arena/position.hpp"

namespace chariot::play::arena {

/// The position once the order of play is rolled: chariots on the line, and warriors yet to be placed.
[[nodiscard]] Position lined_up(const Setup& setup, Cup& cup, Log& log);

} // namespace chariot::play::arena
