#pragma once

#include "files/stats_json.hpp"
#include "gcs/text.hpp"
#include "model/gear.hpp"
#include "stats/skills.hpp"

#include <map>

#include <nlohmann/json.hpp>

/// GCS ignores every `calc` and works it out again, and Foundry trusts it, so each must be what GCS would get.
namespace chariot::gcs {

[[nodiscard]] std::string pounds_text(Weight weight);

/// Gives each row an id that stays the same from one export to the next, as Foundry matches rows by it.
class RowIds {
public:
    /// `kind` is GCS's letter for the row, and `key` tells it from others of its kind.
    [[nodiscard]] std::string next(char kind, std::string_view key);

private:
    std::map<std::string, std::uint64_t> seen_;
};

/// A fourth-edition character being written, and what their rows add up to so far.
struct Writing {
    const Character& character;
    const CrewStats& stats;
    const Rules& rules;
    const SkillBook& skills;
    RowIds ids{};
    int points = 0;
    /// By the id of each skill's line: the name and speciality of its row, and its level.
    struct SkillName {
        std::string name;
        std::string speciality;
        int level = 0;
    };
    std::map<Id, SkillName> skill_names{};
    /// A spell's row cannot hold a bonus to itself, so these wait for a trait.
    Json spell_bonuses = Json::array();

    /// What GCS would roll something from to get `level`.
    [[nodiscard]] Json default_for(const Id& skill, int level) const;
};

[[nodiscard]] Json attribute_bonus(std::string_view attribute, Number amount);
[[nodiscard]] Json dr_bonus(Locations locations, int amount);
/// Gives a row its note, if it has one.
void add_note(Json& row, const std::string& note);
/// Gives a row the attacks that a trait or a spell of this name states.
void add_weapons(Json& row, Writing& writing, const std::vector<Attack>& attacks, const std::string& name);

// Call these in this order, as each uses what those before it have noted.
[[nodiscard]] Json skill_rows(Writing& writing);
[[nodiscard]] Json spell_rows(Writing& writing);
[[nodiscard]] Json trait_rows(Writing& writing);
[[nodiscard]] Json gear_rows(Writing& writing);

/// The chariot as a container that holds its team and cargo.
[[nodiscard]] Json chariot_row(const Evaluated& ride, RowIds& ids);

} // namespace chariot::gcs
