#pragma once

#include "sheet/sheet.hpp"

namespace chariot::sheet {

/// The front of a chariot's sheet: the vehicle, its team and its crew.
[[nodiscard]] Sheet stat_sheet(const std::shared_ptr<const Evaluated>& subject, Units units);

/// One character, or one line of animals, alone.
[[nodiscard]] Sheet character_sheet(const Character& character, const Rules& rules, Units units);
[[nodiscard]] Sheet animal_sheet(const Animal& animal, const Rules& rules, Units units);

} // namespace chariot::sheet
