#pragma once

#include "games/scenario.hpp"

namespace chariot::games {

/// Every game, in the order of the menu.
[[nodiscard]] std::vector<const Scenario*> scenarios();

/// A game by its id or its name. Refuses an unknown one.
[[nodiscard]] const Scenario& scenario_named(std::string_view name);

} // namespace chariot::games
