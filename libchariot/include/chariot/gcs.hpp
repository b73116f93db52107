#pragma once

#include <chariot/core/error.hpp>
#include <chariot/model/campaign.hpp>
#include <chariot/rules/rules.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace chariot {

struct GcsImport {
    /// One character, or one animal.
    Roster roster;
    /// Those that came with a character whom this library exported.
    HouseRules house_rules;
    /// What was converted or left out, a sentence a line.
    std::vector<std::string> report;
    Edition edition = Edition::third;

    /// A campaign that holds it, for `add_campaign`.
    [[nodiscard]] Campaign campaign() const { return {"", "", Money(), house_rules, {}, roster, {}, edition}; }
};

/// Reads a sheet of GCS, the fourth-edition character builder, in its JSON of versions 2 to 5. Under fourth-edition
/// `rules` it has every figure as GCS shows it, and under third-edition ones it is converted. `name` is the file's,
/// for messages and for a sheet that has no name of its own.
[[nodiscard]] Result<GcsImport> read_gcs(std::string_view bytes, std::string_view name,
                                         const Rules& rules = builtin_rules());

/// Adds an import to the roster. If the campaign has that character already, it updates them where they are and keeps
/// their role. Returns what it did and what changed, a sentence a line.
[[nodiscard]] Result<std::vector<std::string>> import_into(Campaign& campaign, const GcsImport& found);

} // namespace chariot
