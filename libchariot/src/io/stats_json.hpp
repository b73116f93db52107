#pragma once

#include <chariot/stats/stats.hpp>

#include "stats/totals.hpp"

#include <nlohmann/json_fwd.hpp>

#include <span>
#include <string>

namespace chariot {

using Json = nlohmann::ordered_json;

/// Whole numbers come out as integers: 537, 721.45.
[[nodiscard]] Json json_number(Number value);
[[nodiscard]] Json working_json(const Working& working);
[[nodiscard]] Json findings_json(std::span<const Finding> findings);

/// With `Detail::working`, each object also has a `working` that gives the terms of its figures.
[[nodiscard]] Json stats_json(const Stats& stats, Detail detail = Detail::figures);
[[nodiscard]] Json crew_json(const CrewStats& member, Detail detail = Detail::figures);
[[nodiscard]] Json animal_json(const AnimalStats& animal, Detail detail = Detail::figures);
[[nodiscard]] Json totals_json(const Totals& totals);

/// Indented, with a final newline.
[[nodiscard]] std::string json_text(const Json& json);

/// `{"chariots": [...], "roster": ..., "totals": ...}` for one campaign or several.
[[nodiscard]] std::string campaigns_json(std::span<const Campaign> campaigns, Detail detail);
[[nodiscard]] std::string chariot_json(const Stats& stats, Detail detail);

} // namespace chariot
