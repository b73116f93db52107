#include "core/format.hpp"
#include "core/refusal.hpp"
#include "files/excerpt.hpp"
#include "gcs/conversion.hpp"
#include "gcs/export.hpp"
#include "gcs/gcs.hpp"
#include "model/access.hpp"
#include "model/keywords.hpp"
#include "sheet/sheet_markdown.hpp"
#include "stats/skills.hpp"

#include <nlohmann/json.hpp>

namespace chariot {
namespace gcs {
namespace {

// Equal characters give equal bytes, so the clock is left alone.
constexpr std::string_view file_date = "2000-01-01T00:00:00Z";

Character as_character(const CrewMember& member) {
    if (const auto* character = std::get_if<Character>(&member))
        return *character;
    const auto& place = std::get<Place>(member);
    Character average;
    average.role = place.role;
    average.wounds = place.wounds;
    for (const std::string_view skill : {charioteer_skill, chariot_warrior_skill})
        average.skills.push_back({Id(skill), Points(), place.skill});
    return average;
}

Number basic_speed_of(const Character& character) {
    return Number(character.dx + character.ht) / 4;
}

Json attribute_rows(Writing& writing) {
    const Character& character = writing.character;
    std::map<std::string, Number> values{{"basic_speed", basic_speed_of(character)},
                                         {"basic_move", Number(round_down(basic_speed_of(character)))}};
    for (const Attribute attribute : all_attributes)
        values.emplace(keyword(attribute), Number(character.*score_member(attribute)));
    Json rows = Json::array();
    for (const Conversion::Score& score : conversion().scores) {
        // Any other score's formula is just the id of an earlier one, after a dollar sign.
        if (!values.contains(score.id))
            values.emplace(score.id, values.at(score.base.substr(1)));
        const Number value = values.at(score.id);
        const int raised = score.base == "10" ? round_down(value) - 10 : 0;
        const int lost = score.id == "hp" ? character.wounds : 0;
        writing.points += raised * score.cost;
        Json row{{"attr_id", score.id}, {"adj", raised}};
        if (lost != 0)
            row["damage"] = lost;
        row["calc"] = {{"value", json_number(value)}, {"points", raised * score.cost}};
        if (score.type == "pool")
            row["calc"]["current"] = round_down(value) - lost;
        rows.push_back(std::move(row));
    }
    return rows;
}

Json location_rows(Writing& writing) {
    Json rows = Json::array();
    for (int roll = 3; const Conversion::Location& place : conversion().locations) {
        const std::string range = place.slots == 0   ? "-"
                                  : place.slots == 1 ? std::to_string(roll)
                                                     : fmt::format("{}-{}", roll, roll + place.slots - 1);
        roll += place.slots;
        rows.push_back({{"id", place.id},
                        {"choice_name", place.name},
                        {"table_name", place.name},
                        {"slots", place.slots},
                        {"hit_penalty", place.penalty},
                        {"dr_bonus", place.dr},
                        {"calc", {{"roll_range", range}, {"dr", {{"all", place.dr + writing.dr[place.id]}}}}}});
    }
    return rows;
}

Json sheet_settings(Writing& writing) {
    Json scores = Json::array();
    for (const Conversion::Score& score : conversion().scores)
        scores.push_back({{"id", score.id},
                          {"type", score.type},
                          {"name", score.name},
                          {"base", score.base},
                          {"cost_per_point", score.cost}});
    return {{"attributes", std::move(scores)},
            {"body_type", {{"name", "Humanoid"}, {"roll", "3d"}, {"locations", location_rows(writing)}}},
            {"damage_progression", "basic_set"},
            {"default_length_units", "ft_in"},
            {"default_weight_units", "lb"},
            {"user_description_display", "tooltip"},
            {"modifiers_display", "inline"},
            {"notes_display", "inline"},
            {"skill_level_adj_display", "tooltip"}};
}

Json root_calc(const Writing& writing) {
    const Character& character = writing.character;
    const Conversion::Damage& damage = conversion().damage.at(static_cast<std::size_t>(character.st - 1));
    Number lift = Number(character.st * character.st) / 5;
    if (lift >= Number(10))
        lift = Number(round_down(lift + (Number(1) / 2)));
    Json calc{{"swing", show(damage.swing)}, {"thrust", show(damage.thrust)}, {"basic_lift", decimal(lift) + " lb"}};
    if (writing.defence != 0)
        for (const char* const bonus : {"dodge_bonus", "parry_bonus", "block_bonus"})
            calc[bonus] = writing.defence;
    const int speed = round_down(basic_speed_of(character));
    for (int encumbrance = 0; encumbrance < 5; ++encumbrance) {
        calc["move"].push_back(std::max(speed * (5 - encumbrance) / 5, std::min(speed, 1)));
        calc["dodge"].push_back(std::max(speed + 3 + writing.defence - encumbrance, 1));
    }
    return calc;
}

std::string file_of(const Character& character, const HouseRules& house_rules, const Evaluated* ride) {
    const Rules rules = require(builtin_rules().with(house_rules));
    const CrewStats stats = require(evaluate(character, rules, Detail::figures));
    Writing writing{character, stats, rules};
    const std::string name = display_name(character);
    Json root{{"version", 5},
              {"id", writing.ids.next('A', name)},
              {"total_points", 0},
              {"profile", {{"name", harmless(name)}, {"weight", pounds_text(character.weight)}}},
              {"settings", nullptr}};
    root["attributes"] = attribute_rows(writing);
    root["traits"] = trait_rows(writing);
    root["skills"] = skill_rows(writing);
    root["equipment"] = gear_rows(writing);
    if (ride != nullptr) {
        root["profile"]["tech_level"] = std::to_string(ride->chariot.tl);
        root["other_equipment"] = Json::array({chariot_row(*ride, writing.ids)});
    }
    if (!character.description.empty())
        root["notes"] = Json::array(
            {{{"id", writing.ids.next('n', "")}, {"markdown", markdown_escaped(harmless(character.description))}}});
    // What fourth edition has no place for comes back from this copy.
    root["third_party"]["chariot"] = {{"role", keyword(character.role)},
                                      {"xml", file_xml(roster_file({{character}, {}}, house_rules))}};
    root.update({{"total_points", writing.points},
                 {"settings", sheet_settings(writing)},
                 {"created_date", file_date},
                 {"modified_date", file_date},
                 {"calc", root_calc(writing)}});
    return json_text(root);
}

} // namespace
} // namespace gcs

Result<std::string> write_gcs(const CrewMember& member, const HouseRules& house_rules, const Evaluated* ride) {
    return attempt([&] { return gcs::file_of(gcs::as_character(member), house_rules, ride); });
}

} // namespace chariot
