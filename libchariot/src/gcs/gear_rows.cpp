#include "core/format.hpp"
#include "crew_sheet/fourth_edition_section.hpp"
#include "gcs/conversion.hpp"
#include "gcs/export.hpp"
#include "market/appraisal.hpp"
#include "model/access.hpp"
#include "rules/keywords.hpp"
#include "stats/combat.hpp"
#include "stats/crew.hpp"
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
            {"equipped", line.equipped},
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

// Whatever our figures count and GCS does not, such as quality, goes into the weapon's own damage.
Json damage_of(const Writing& writing, const AttackRule& rule, const AttackStats& ours) {
    const Rules& book = catalogue_of(Edition::fourth);
    const ScoreRow& table =
        score_row(book, weapon_st(rule, writing.skills.scores().st_for(&TraitRule::striking), book));
    const Dice from_st = rule.base == DamageBase::swing ? table.swing.value : table.thrust.value;
    const Dice whole = ours.damage.value;
    const bool by_st = rule.base != DamageBase::none && whole.count >= from_st.count;
    const Dice own = by_st ? Dice{whole.count - from_st.count, whole.adds - from_st.adds} : whole;
    Json damage{{"type", abbreviation(rule.type)}};
    if (by_st)
        damage["st"] = keyword(rule.base);
    if (own != Dice())
        damage["base"] = own.count == 0 ? std::to_string(own.adds) : show(own);
    if (rule.divisor.value != Number(1))
        damage["armor_divisor"] = json_number(rule.divisor.value);
    return damage;
}

void add_range(Json& row, const Writing& writing, const AttackRule& rule, const MissileStats& ours) {
    const int st = weapon_st(rule, writing.stats.score(Attribute::st), catalogue_of(Edition::fourth));
    const std::string yards = fmt::format("{}/{}", round_down(ours.half_range.value), round_down(ours.max_range.value));
    const bool by_st = rule.rated_st.value == 0 && rule.half_range.value * st == ours.half_range.value &&
                       rule.max_range.value * st == ours.max_range.value;
    row.update({{"accuracy", std::to_string(ours.accuracy)},
                {"range",
                 by_st ? fmt::format("x{}/x{}", decimal(rule.half_range.value), decimal(rule.max_range.value)) : yards},
                {"rate_of_fire", "1"}});
    row["calc"]["range"] = yards;
    if (ours.bulk != 0)
        row["bulk"] = std::to_string(ours.bulk);
    if (!ours.shots.empty())
        row["shots"] = harmless(ours.shots);
}

// GCS's Parry or Block at a level, before the weapon's own modifier.
int defence_at(const Writing& writing, int level) {
    return (level / 2) + 3 + writing.skills.scores().from_traits(&TraitRule::defence);
}

Json weapon_row(Writing& writing, const AttackRule& rule, const AttackStats& ours) {
    const int level = std::max(ours.level ? ours.level->value : 0, 0);
    const int lacking = std::max(rule.min_st.value - writing.skills.scores().st_for(&TraitRule::striking), 0);
    Json row{{"id", writing.ids.next(ours.missile ? 'W' : 'w', rule.id)},
             {"sv", 1},
             {"damage", damage_of(writing, rule, ours)},
             {"usage", harmless(rule.name.empty() ? (ours.missile ? "shoot" : "strike") : rule.name)},
             {"defaults", ours.level ? Json::array({writing.default_for(rule.skill, level + lacking)}) : Json::array()},
             {"calc", {{"level", level}, {"damage", sheet::damage_cell(ours).text}}}};
    if (rule.min_st.value > 0)
        row["strength"] = fmt::format("{}{}", rule.min_st.value, rule.hands.value == 2 ? "†" : "");
    if (ours.missile) {
        add_range(row, writing, rule, *ours.missile);
        return row;
    }
    row["reach"] = reach_list(rule);
    if (ours.parry) {
        const char* const mark = rule.unbalanced ? "U" : "";
        row["parry"] = fmt::format("{}{}", ours.parry->bare.value - defence_at(writing, level), mark);
        row["calc"]["parry"] = fmt::format("{}{}", std::max(ours.parry->bare.value, 0), mark);
    }
    return row;
}

// The figures of a row's attacks, as if the character had no other.
std::vector<AttackStats> attacks_of(const Writing& writing, const Item& item) {
    Character holder = writing.character;
    holder.items = {item};
    holder.items.front().equipped = true;
    return character_stats(holder, writing.rules, Detail::figures).attacks;
}

void add_weapons(Json& row, Writing& writing, const Item& item) {
    const Gear gear(item, writing.rules);
    const std::vector<HeldAttack> held = gear.attacks();
    const std::vector<AttackStats> ours = held.empty() ? std::vector<AttackStats>() : attacks_of(writing, item);
    for (std::size_t index = 0; index < held.size(); ++index)
        row["weapons"].push_back(weapon_row(writing, *held[index].rule, ours.at(index)));
}

// A shield gives its Block in GCS by being a weapon.
void add_shield(Json& row, Writing& writing, Item item, const ItemRule& rule) {
    if (!row.contains("weapons")) {
        item.attacks = {{{{"name", "bash"}, {"skill", "shield"}, {"no-parry", "true"}}}};
        item.figures["skill"] = "0";
        add_weapons(row, writing, item);
    }
    Json& bash = row["weapons"].front();
    const int level = bash["calc"]["level"].get<int>();
    const int bonuses = writing.skills.scores().from_traits(&TraitRule::block) +
                        round_down(bonus_to(writing.character.bonuses, "block"));
    bash["block"] = "0";
    bash["calc"]["block"] =
        std::to_string(bash["defaults"].empty() ? 0 : std::max(defence_at(writing, level) + bonuses, 0));
    if (rule.db.value != 0)
        row["features"].push_back({{"type", "conditional_modifier"},
                                   {"situation", "to Dodge, Parry & Block, from the front or the shield side"},
                                   {"amount", rule.db.value}});
}

// Foundry gives Move 0 to someone whose load is exactly one of the limits.
bool is_at_a_limit(const Writing& writing) {
    return writing.stats.gear_weight.value > Weight() &&
           std::ranges::any_of(catalogue_of(Edition::fourth).encumbrance.entries(), [&](const EncumbranceRow& row) {
               return writing.stats.basic_lift.value * row.gear_limit.value == writing.stats.gear_weight.value;
           });
}

} // namespace

void add_weapons(Json& row, Writing& writing, const std::vector<Attack>& attacks, const std::string& name) {
    if (!attacks.empty())
        add_weapons(row, writing, Item{.id = "", .name = name, .attacks = attacks});
}

Json gear_rows(Writing& writing) {
    Json rows = Json::array();
    bool to_lighten = is_at_a_limit(writing);
    for (std::size_t index = 0; const Item& item : writing.character.items) {
        ItemStats line = writing.stats.items[index++];
        if (const Weight shaving = Weight::from_ticks(100) * line.count; to_lighten && line.weight.value > shaving) {
            line.weight.value -= shaving;
            to_lighten = false;
        }
        Json row = equipment_row(writing.ids.next('e', item.id + " " + item.name), line);
        add_note(row, item.note);
        add_weapons(row, writing, item);
        const Gear gear(item, writing.rules);
        if (gear.rule().covers == Coverage::shield)
            add_shield(row, writing, item, gear.rule());
        if (const Locations covered = locations_of(gear.rule()); covered.any() && gear.rule().dr.value != 0)
            row["features"].push_back(dr_bonus(covered, gear.rule().dr.value));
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
    row["local_notes"] =
        (ride.stats.team.pickup ? "" : "Converted from third edition: ") + sheet::fourth_edition_text(ride) + ".";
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
