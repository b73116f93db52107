#pragma once

#include "games/arena/position.hpp"

namespace chariot::games::arena {

/// A board has its origin at the top left.
[[nodiscard]] Spot on_board(Spot spot);

/// `placing` is the warrior who waits to be placed, or nobody.
[[nodiscard]] Board picture_of(const Position& position, int placing);

} // namespace chariot::games::arena
