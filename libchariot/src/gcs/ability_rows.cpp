#include "core/tally.hpp"
#include "core/text.hpp"
#include "gcs/conversion.hpp"
#include "gcs/export.hpp"
#include "rules/keywords.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace chariot::gcs {
namespace {

Json trait_features(Writing& writing, const TraitRule& rule, int level) {
    std::vector<std::string> skin;
    for (const Conversion::Location& location : conversion().locations)
        if (location.id != "eye" && std::ranges::count(skin, location.id) == 0)
            skin.push_back(location.id);
    Json features = writing.protect(skin, rule.dr.value * level);
    if (const int bonus = rule.defence.value * level; bonus != 0) {
        writing.defence += bonus;
        for (const char* const defence : {"dodge", "parry", "block"})
            features.push_back({{"type", "attribute_bonus"}, {"attribute", defence}, {"amount", bonus}});
    }
    return features;
}

// The level is kept and the points are worked out from it. Below what one point buys, a penalty closes the gap.
void add_level(Json& row, Writing& writing, const SkillStats& skill, int level) {
    const int relative = level - writing.stats.score(skill.attribute);
    const int steps = relative + static_cast<int>(skill.difficulty);
    const int points = steps <= 0 ? 1 : steps == 1 ? 2 : 4 * (steps - 1);
    writing.points += points;
    row["points"] = points;
    if (steps < 0)
        row["features"] = Json::array({{{"type", "skill_bonus"},
                                        {"selection_type", "skills_with_name"},
                                        {"name", {{"compare", "is"}, {"qualifier", row["name"]}}},
                                        {"amount", steps}}});
    row["calc"] = {{"level", level}, {"rsl", fmt::format("{}{:+}", abbreviation(skill.attribute), relative)}};
}

} // namespace

Json trait_rows(Writing& writing) {
    Json rows = Json::array();
    for (std::size_t index = 0; const Trait& trait : writing.character.traits) {
        const TraitStats& line = writing.stats.traits[index++];
        // GCS rounds a trait's cost up.
        const int points = round_up(to_number(line.points.value));
        Json row{{"id", writing.ids.next('t', trait.id.empty() ? trait.name : trait.id)},
                 {"name", harmless(line.name)}};
        row["base_points"] = line.levelled ? points % line.level : points;
        if (line.levelled)
            row.update({{"can_level", true}, {"levels", line.level}, {"points_per_level", points / line.level}});
        if (const TraitRule* rule = writing.rules.traits.find(trait.id))
            if (Json features = trait_features(writing, *rule, trait.level); !features.empty())
                row["features"] = std::move(features);
        row["calc"] = {{"points", points}};
        writing.points += points;
        rows.push_back(std::move(row));
    }
    return rows;
}

Json skill_rows(Writing& writing) {
    Json rows = Json::array();
    std::map<Id, int> namesakes;
    for (std::size_t index = 0; const Skill& skill : writing.character.skills) {
        const SkillStats& line = writing.stats.skills[index++];
        // Bonuses and weapons find a skill by its name, so no two may share one.
        const int count = ++namesakes[slug(line.name)];
        const std::string name = harmless(count == 1 ? line.name : fmt::format("{} ({})", line.name, count));
        Json row{{"id", writing.ids.next('s', line.id)},
                 {"name", name},
                 {"difficulty", fmt::format("{}/{}", keyword(line.attribute), keyword(line.difficulty).front())},
                 {"points", 0}};
        if (line.level && line.level->value > 0) {
            add_level(row, writing, line, line.level->value);
            writing.skill_names.emplace(skill.id, name);
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace chariot::gcs
