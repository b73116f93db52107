#pragma once

#include <chariot/model/campaign.hpp>

#include "rules/tables.hpp"

namespace chariot {

/// The chariot as it stands alone, having taken along those of its campaign's rules that bear on it.
[[nodiscard]] Chariot standalone(Chariot chariot, const HouseRules& campaign_rules);

/// Those of a campaign's rules that bear on a roster.
[[nodiscard]] HouseRules rules_used(const Roster& roster, const HouseRules& campaign_rules);

/// Those of `used` that add an entry which `destination` lacks.
[[nodiscard]] HouseRules entries_missing(const HouseRules& used, const Rules& destination);

/// Drops the chariot's own rules that say just what the campaign's do.
void shed_rules(Chariot& chariot, const HouseRules& campaign_rules);

} // namespace chariot
