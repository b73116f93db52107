#include "core/format.hpp"
#include "crew_sheet/fourth_edition_section.hpp"
#include "gcs/conversion.hpp"
#include "gcs/export.hpp"
#include "market/appraisal.hpp"
#include "model/access.hpp"
#include "rules/keywords.hpp"
#include "stats/skills.hpp"

#include <nlohmann/json.hpp>

namespace chariot::gcs {
namespace {

// The line's price and weight are for its whole count.
Json equipment_row(std::string id, const ItemStats& line) {
    const Number price = to_number(line.price.value / line.count);
    const std::string weight = pounds_text(line.weight.value / line.count);
    return {{"id", std::move(id)},
            {"description", harmless(line.name)},
            {"quantity", line.count},
            {"equipped", true},
            {"base_value", decimal(price)},
            {"base_weight", weight},
            {"value", json_number(price)},
            {"weight", weight},
            {"calc",
             {{"value", json_number(price)},
              {"extended_value", json_number(to_number(line.price.value))},
              {"weight", weight},
              {"extended_weight", pounds_text(line.weight.value)}}}};
}

std::string reach_list(const AttackRule& rule) {
    const int least = rule.min_reach.value;
    const int most = rule.max_reach.value;
    if (least == 0)
        return most == 0 ? "C" : most == 1 ? "C,1" : fmt::format("C,1-{}", most);
    return least >= most ? std::to_string(least) : fmt::format("{}-{}", least, most);
}

// What GCS rolls the weapon from, and the level that gives: the skill's row, or else DX at the same default as here.
std::pair<Json, int> weapon_default(const Writing& writing, const Id& skill) {
    const auto level = skill_level(writing.character, skill, writing.rules, Detail::figures);
    if (!level)
        return {Json::array(), 0};
    if (const auto row = writing.skill_names.find(skill); row != writing.skill_names.end())
        return {Json::array({{{"type", "skill"}, {"name", row->second}}}), level->value};
    constexpr int most_for_a_default = 20;
    const int modifier = level->value - std::min(writing.character.dx, most_for_a_default);
    return {Json::array({{{"type", "dx"}, {"modifier", modifier}}}), level->value};
}

Json weapon_row(Writing& writing, const AttackRule& rule) {
    const bool missile = rule.max_range.value > Number();
    const int min_st = rule.min_st.value;
    // ST counts for no more than three times what the weapon needs.
    const int st = min_st > 0 ? std::min(writing.character.st, 3 * min_st) : writing.character.st;
    const Conversion::Damage& table = conversion().damage.at(static_cast<std::size_t>(st - 1));
    Dice damage = rule.base == DamageBase::swing ? table.swing : table.thrust;
    damage.adds += rule.adds.value;
    auto [defaults, level] = weapon_default(writing, rule.skill);
    level = std::max(level - std::max(min_st - writing.character.st, 0), 0);

    Json row{{"id", writing.ids.next(missile ? 'W' : 'w', rule.id)},
             {"sv", 1},
             {"damage", {{"type", keyword(rule.type)}, {"st", keyword(rule.base)}}},
             {"usage", harmless(rule.name.empty() ? (missile ? "shoot" : "strike") : rule.name)},
             {"defaults", defaults}};
    if (rule.adds.value != 0)
        row["damage"]["base"] = std::to_string(rule.adds.value);
    if (min_st > 0)
        row["strength"] = fmt::format("{}{}", min_st, rule.hands.value == 2 ? "†" : "");
    Json calc{{"level", level}, {"damage", fmt::format("{} {}", show(damage), keyword(rule.type))}};
    if (missile) {
        row.update({{"accuracy", std::to_string(rule.accuracy.value)},
                    {"range", fmt::format("x{}/x{}", decimal(rule.half_range.value), decimal(rule.max_range.value))},
                    {"rate_of_fire", "1"}});
        calc["range"] =
            fmt::format("{}/{}", round_down(rule.half_range.value * st), round_down(rule.max_range.value * st));
    } else {
        row.update({{"reach", reach_list(rule)}, {"parry", std::to_string(rule.parry.value)}});
        calc["parry"] =
            std::to_string(defaults.empty() ? 0 : std::max((level / 2) + 3 + rule.parry.value + writing.defence, 0));
    }
    row["calc"] = std::move(calc);
    return row;
}

// A shield gives its Block in GCS by being a weapon.
Json shield_row(Writing& writing, const ItemRule& shield) {
    const auto [defaults, level] = weapon_default(writing, "shield");
    const Dice thrust = conversion().damage.at(static_cast<std::size_t>(writing.character.st - 1)).thrust;
    return {{"id", writing.ids.next('w', shield.id)},
            {"sv", 1},
            {"damage", {{"type", "cr"}, {"st", "thr"}}},
            {"usage", "bash"},
            {"reach", "1"},
            {"block", "0"},
            {"defaults", defaults},
            {"calc",
             {{"level", std::max(level, 0)},
              {"damage", show(thrust) + " cr"},
              {"block", std::to_string(defaults.empty() ? 0 : std::max((level / 2) + 3 + writing.defence, 0))}}}};
}

void add_uses(Json& row, Writing& writing, const ItemRule& rule) {
    for (const AttackRule& attack : writing.rules.attacks.entries())
        if (attack.item == rule.id)
            row["weapons"].push_back(weapon_row(writing, attack));
    if (rule.covers == Coverage::shield)
        row["weapons"].push_back(shield_row(writing, rule));
    std::vector<std::string> covered;
    for (const Conversion::Location& location : conversion().locations)
        if (std::ranges::count(location.armour, rule.covers) > 0 && std::ranges::count(covered, location.id) == 0)
            covered.push_back(location.id);
    if (Json features = writing.protect(covered, rule.dr.value); !features.empty())
        row["features"] = std::move(features);
}

} // namespace

Json gear_rows(Writing& writing) {
    Json rows = Json::array();
    for (std::size_t index = 0; const Item& item : writing.character.items) {
        Json row = equipment_row(writing.ids.next('e', item.id + " " + item.name), writing.stats.items[index++]);
        if (const ItemRule* rule = writing.rules.items.find(item.id))
            add_uses(row, writing, *rule);
        rows.push_back(std::move(row));
    }
    return rows;
}

Json chariot_row(const Evaluated& ride, RowIds& ids) {
    const VehicleStats& vehicle = ride.stats.vehicle;
    std::vector<ItemStats> inside;
    inside.reserve(ride.stats.team.animals.size() + ride.stats.cargo.size());
    for (const AnimalStats& animal : ride.stats.team.animals)
        inside.push_back({market::name_of(animal), animal.count, animal.price * animal.count, {}});
    inside.insert(inside.end(), ride.stats.cargo.begin(), ride.stats.cargo.end());

    Json row =
        equipment_row(ids.next('E', "chariot"), {display_name(ride.chariot), 1, vehicle.price, vehicle.empty_weight});
    row["tech_level"] = std::to_string(ride.chariot.tl);
    row["local_notes"] = "Converted from third edition: " + sheet::fourth_edition_text(ride) + ".";
    row["children"] = Json::array();
    Money price = vehicle.price.value;
    Weight weight = vehicle.empty_weight.value;
    for (const ItemStats& line : inside) {
        row["children"].push_back(equipment_row(ids.next('e', "aboard " + line.name), line));
        price += line.price.value;
        weight += line.weight.value;
    }
    row["calc"].update({{"extended_value", json_number(to_number(price))}, {"extended_weight", pounds_text(weight)}});
    return row;
}

} // namespace chariot::gcs
