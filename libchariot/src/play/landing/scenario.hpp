#pragma once

#include "play/game/scenario.hpp"

namespace chariot::play::landing {

[[nodiscard]] const Scenario& scenario();

} // namespace chariot::play::landing
