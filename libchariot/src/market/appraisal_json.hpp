#pragma once

#include "market/appraisal.hpp"

#include <span>

namespace chariot {

/// What `chariot appraise --json` prints: one object, or `{"appraisals": [...]}` for several.
[[nodiscard]] std::string appraisals_json(std::span<const market::Offer> offers, const Rules& rules, Detail detail);

} // namespace chariot
