#pragma once

#include "play/game/scenario.hpp"

namespace chariot::play::road {

[[nodiscard]] const Scenario& scenario();

} // namespace chariot::play::road
