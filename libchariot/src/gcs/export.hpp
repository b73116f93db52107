#pragma once

#include "files/stats_json.hpp"

#include <map>

/// GCS ignores every `calc` and works it out again, and Foundry trusts it, so each must be what GCS would get.
namespace chariot::gcs {

/// Users' text, with look-alikes for whatever GCS would run as a script or Foundry would take for markup.
[[nodiscard]] std::string harmless(std::string_view text);

[[nodiscard]] std::string pounds_text(Weight weight);

/// Gives each row an id that stays the same from one export to the next, as Foundry matches rows by it.
class RowIds {
public:
    /// `kind` is GCS's letter for the row, and `key` tells it from others of its kind.
    [[nodiscard]] std::string next(char kind, std::string_view key);

private:
    std::map<std::string, std::uint64_t> seen_;
};

/// A character being written, and what their rows add up to so far.
struct Writing {
    const Character& character;
    const CrewStats& stats;
    const Rules& rules;
    RowIds ids{};
    int points = 0;
    /// To Dodge, Parry and Block.
    int defence = 0;
    /// By the id of the location.
    std::map<std::string, int> dr{};
    /// The name of each catalogue skill's row, if it has a level.
    std::map<Id, std::string> skill_names{};

    /// Counts DR towards these locations, and returns the features that give it in GCS.
    [[nodiscard]] Json protect(const std::vector<std::string>& locations, int amount);
};

// Call these in this order, as each uses what those before it have added up.
[[nodiscard]] Json trait_rows(Writing& writing);
[[nodiscard]] Json skill_rows(Writing& writing);
[[nodiscard]] Json gear_rows(Writing& writing);

/// The chariot as a container that holds its team and cargo.
[[nodiscard]] Json chariot_row(const Evaluated& ride, RowIds& ids);

} // namespace chariot::gcs
