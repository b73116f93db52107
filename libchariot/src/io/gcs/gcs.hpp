#pragma once

#include <chariot/model/campaign.hpp>

#include "stats/totals.hpp"

#include <string>
#include <string_view>
#include <vector>

/// Files of GCS, the fourth-edition character builder, which Foundry VTT also reads.
namespace chariot {

struct GcsImport {
    /// One character, or one animal.
    Roster roster;
    /// Those that came with a character whom this library exported.
    HouseRules house_rules;
    /// What was converted or left out, a sentence a line.
    std::vector<std::string> report;

    /// A campaign that holds it, for `add_from`.
    [[nodiscard]] Campaign campaign() const { return {"", "", Money(), house_rules, {}, roster}; }
};

/// Reads JSON of versions 2 to 5, matching names against `rules`. `name` is the file's, for messages and for a sheet
/// that has no name of its own.
[[nodiscard]] Result<GcsImport> read_gcs(std::string_view bytes, std::string_view name, const Rules& rules);

/// A version 5 file of one crew member, with `ride` among the gear unless that is null. `house_rules` are all that
/// apply to the member, the chariot's included.
[[nodiscard]] Result<std::string> write_gcs(const CrewMember& member, const HouseRules& house_rules,
                                            const Evaluated* ride = nullptr);

} // namespace chariot
