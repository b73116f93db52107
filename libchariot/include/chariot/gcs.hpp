#pragma once

#include <chariot/model/campaign.hpp>
#include <chariot/rules/rules.hpp>

namespace chariot {

struct GcsImport {
    /// One character, or one animal.
    Roster roster;
    /// Those that came with a character whom this library exported.
    HouseRules house_rules;
    /// What was converted or left out, a sentence a line.
    std::vector<std::string> report;

    /// A campaign that holds it, for `add_campaign`.
    [[nodiscard]] Campaign campaign() const { return {"", "", Money(), house_rules, {}, roster}; }
};

/// Reads a sheet of GCS, the fourth-edition character builder, in its JSON of versions 2 to 5. Names are matched
/// against `rules`. `name` is the file's, for messages and for a sheet that has no name of its own.
[[nodiscard]] Result<GcsImport> read_gcs(std::string_view bytes, std::string_view name,
                                         const Rules& rules = builtin_rules());

} // namespace chariot
