#pragma once

#include "games/scenario.hpp"

namespace chariot::games::road {

[[nodiscard]] const Scenario& scenario();

} // namespace chariot::games::road
