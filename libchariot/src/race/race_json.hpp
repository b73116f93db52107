#pragma once

#include "core/format.hpp"
#include "race/forecast.hpp"
#include "race/record.hpp"

#include <string>

namespace chariot {

/// One race: its field, result, account, events and positions. `units` are for the account's words alone.
[[nodiscard]] std::string race_json(const race::Race& race, const race::Record& record, std::uint64_t seed,
                                    Units units = Units::imperial);

/// Many races: the field, with each entrant's odds.
[[nodiscard]] std::string forecast_json(const race::Race& race, const race::Forecast& forecast);

} // namespace chariot
