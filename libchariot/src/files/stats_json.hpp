#pragma once

#include <chariot/io/xml.hpp>
#include <chariot/stats/stats.hpp>

#include "core/json_values.hpp"
#include "stats/totals.hpp"

#include <span>
#include <string>

namespace chariot {

[[nodiscard]] Json findings_json(std::span<const Finding> findings);

/// With `Detail::working`, each object also has a `working` that gives the terms of its figures.
[[nodiscard]] Json stats_json(const Stats& stats, Detail detail = Detail::figures);
[[nodiscard]] Json crew_json(const CrewStats& member, Detail detail = Detail::figures);
[[nodiscard]] Json animal_json(const AnimalStats& animal, Detail detail = Detail::figures);
[[nodiscard]] Json totals_json(const Totals& totals);

/// `{"chariots": [...], "roster": ..., "totals": ...}` for one campaign or several.
[[nodiscard]] std::string campaigns_json(std::span<const Loaded> files, Detail detail);
[[nodiscard]] std::string chariot_json(const Stats& stats, Detail detail);

} // namespace chariot
