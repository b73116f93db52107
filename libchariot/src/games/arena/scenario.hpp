#pragma once

#include "games/scenario.hpp"

namespace chariot::games::arena {

[[nodiscard]] const Scenario& scenario();

} // namespace chariot::games::arena
