#pragma once

#include "sheet/sheet.hpp"
#include "suggest/suggest.hpp"

namespace chariot::sheet {

/// "Line horse × 2, Yoke, Felt": the breed, harness and barding.
[[nodiscard]] std::string team_summary(const Chariot& suggested, const Rules& rules);
/// "Wood floor, leather front", or "Bare".
[[nodiscard]] std::string armour_summary(const Chariot& suggested, const Rules& rules);

/// Half a dozen designs, and with `list_all` every answer by its number; or else what to relax.
[[nodiscard]] Sheet suggestions_sheet(const suggest::Answer& answer, const Rules& rules, bool list_all);

} // namespace chariot::sheet
