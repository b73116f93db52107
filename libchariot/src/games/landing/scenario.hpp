#pragma once

#include "games/scenario.hpp"

namespace chariot::games::landing {

[[nodiscard]] const Scenario& scenario();

} // namespace chariot::games::landing
