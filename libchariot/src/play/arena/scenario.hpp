#pragma once

#include "play/game/scenario.hpp"

namespace chariot::play::arena {

[[nodiscard]] const Scenario& scenario();

} // namespace chariot::play::arena
