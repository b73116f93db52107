#pragma once

#include "suggest/suggest.hpp"

#include <string>

namespace chariot {

/// What `chariot suggest --json` prints. Each design's XML takes along those of `house_rules` that it uses.
[[nodiscard]] std::string suggestions_json(const suggest::Answer& answer, const HouseRules& house_rules);

} // namespace chariot
