#pragma once

#include "race/forecast.hpp"
#include "race/record.hpp"
#include "sheet/sheet.hpp"

namespace chariot::sheet {

/// "7 laps of 663 yd", or the length alone of a course that is run once.
[[nodiscard]] std::string race_distance(const race::Race& race, Units units);

/// The field, the account and the result of one race.
[[nodiscard]] Sheet race_sheet(const race::Race& race, const race::Record& record, std::uint64_t seed, Units units);

/// The field and its odds.
[[nodiscard]] Sheet forecast_sheet(const race::Race& race, const race::Forecast& forecast, Units units);

} // namespace chariot::sheet
