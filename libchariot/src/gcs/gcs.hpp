#pragma once

#include <chariot/gcs.hpp>
#include <chariot/model/campaign.hpp>

#include "stats/totals.hpp"

#include <string>
#include <string_view>
#include <vector>

/// Files of GCS, the fourth-edition character builder, which Foundry VTT also reads.
namespace chariot {

/// A version 5 file of one crew member, with `ride` among the gear unless that is null. `house_rules` are all that
/// apply to the member, the chariot's included.
[[nodiscard]] Result<std::string> write_gcs(const CrewMember& member, const HouseRules& house_rules,
                                            Edition edition = Edition::third, const Evaluated* ride = nullptr);

/// The same for one of a line of animals, counted from 0.
[[nodiscard]] Result<std::string> write_gcs(const Animal& animals, int which, const HouseRules& house_rules,
                                            Edition edition);

} // namespace chariot
