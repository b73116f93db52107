#pragma once

#include "suggest/frontier.hpp"

namespace chariot::suggest {

/// What a friend would buy: it has a floor if any design can, and weighs Move, armour, temper, training and spare load.
/// Some design must meet the demands.
[[nodiscard]] Suggestion best_buy(const Demands& demands, const Rules& rules);

/// Why, in a few sentences.
[[nodiscard]] std::string case_for(const Suggestion& best, const Demands& demands, const Rules& rules);

} // namespace chariot::suggest
