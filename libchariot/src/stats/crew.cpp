#include "stats/crew.hpp"

#include "core/format.hpp"
#include "model/access.hpp"
#include "rules/lookup.hpp"
#include "stats/combat.hpp"
#include "stats/encumbrance.hpp"

#include <algorithm>

namespace chariot {
namespace {

std::vector<TraitStats> trait_lines(const Character& character, const Rules& rules) {
    std::vector<TraitStats> lines;
    lines.reserve(character.traits.size());
    for (const Trait& trait : character.traits) {
        const TraitRule* rule = rules.traits.find(trait.id);
        const bool listed = rule != nullptr;
        lines.emplace_back(listed && trait.name.empty() ? rule->name : trait.name, trait.level,
                           listed ? rule->levelled : trait.level > 1,
                           listed && !trait.points ? rule->points * trait.level
                                                   : Sourced<Points>{trait.points.value_or(Points())});
    }
    return lines;
}

Figure<Points> point_total(const CrewStats& stats, const Rules& rules, Detail detail) {
    Tally<Points> points(detail);
    for (const Attribute attribute : all_attributes)
        points.add(score_row(rules, stats.score(attribute)).points, "{} {}", abbreviation(attribute),
                   stats.score(attribute));
    for (const TraitStats& trait : stats.traits)
        points.add(trait.points, "{}", trait.name);
    for (const SkillStats& skill : stats.skills)
        if (skill.points != Points())
            points.add({skill.points}, "{}", skill.name);
    return points.take();
}

void add_movement(CrewStats& stats, const Character& character, const Rules& rules, Detail detail) {
    stats.basic_speed = Tally<Number>(detail)
                            .add({Number(character.dx)}, "DX")
                            .add({Number(character.ht)}, "HT")
                            .divide(constant(rules, "speed-divisor"), "For Basic Speed")
                            .take();
    const Burdened burdened = encumbrance_of(
        rules, &EncumbranceRow::gear_limit, character.st,
        [&](Weight limit) { return stats.gear_weight.value <= limit; }, stats.gear_weight.basis, detail);
    stats.encumbrance = burdened.level;

    Tally<int> move(detail);
    move.add({round_down(stats.basic_speed.value), stats.basic_speed.basis}, "Basic Speed, rounded down");
    apply_encumbrance(move, burdened, &EncumbranceRow::gear_move, {1, Basis::basic});
    const int ht_left = character.ht - character.wounds;
    if (const Sourced<int> reeling = whole_constant(rules, "reeling-ht");
        character.wounds > 0 && ht_left <= reeling.value)
        move.becomes({move.value() / 2, reeling.basis}, "Halved by wounds, at {} HT", ht_left);
    stats.move = move.take();
}

void add_character_findings(CrewStats& stats, const Character& character, const SkillBook& skills, const Rules& rules) {
    const auto warn = [&](FindingCode code, std::string message) {
        stats.findings.push_back({code, Severity::warning, {PartKind::crew}, std::move(message)});
    };
    for (const Skill& skill : character.skills) {
        const SkillRule* rule = rules.skills.find(skill.id);
        if (rule == nullptr || rule->needs.empty() || !skills.has_learned(skill.id))
            continue;
        const auto level = skills.level(rule->needs, Detail::figures);
        if (!skills.has_learned(rule->needs) || !level || level->value < rule->needs_level.value)
            warn(FindingCode::prerequisite,
                 fmt::format("{}'s {} needs {} learned to {}. Put points into that, or drop {}.",
                             display_name(character), rule->name, entry(rules.skills, rule->needs).name,
                             rule->needs_level.value, rule->name));
    }
    if (character.budget && stats.points.value > *character.budget)
        warn(FindingCode::over_budget,
             fmt::format("{} costs {} points, {} over budget. Spend less, or raise the budget.",
                         display_name(character), stats.points.value, stats.points.value - *character.budget));
}

void fill_character(CrewStats& stats, const Character& character, const Rules& rules, Detail detail) {
    stats.name = character.name;
    stats.role = character.role;
    stats.scores = {character.st, character.dx, character.iq, character.ht};
    stats.wounds = character.wounds;
    stats.budget = character.budget;
    stats.wage = character.wage;
    stats.thrust = score_row(rules, character.st).thrust;
    stats.swing = score_row(rules, character.st).swing;
    stats.traits = trait_lines(character, rules);

    const SkillBook skills(character, rules);
    stats.skills = skills.lines(detail);
    for (const std::string_view id : {charioteer_skill, chariot_warrior_skill})
        if (std::ranges::count(character.skills, id, &Skill::id) == 0)
            stats.skills.push_back(skills.line(id, detail));
    stats.points = point_total(stats, rules, detail);

    ItemTotals gear = total_items(character.items, rules, detail);
    stats.items = std::move(gear.lines);
    stats.gear_price = std::move(gear.price);
    stats.gear_weight = std::move(gear.weight);
    stats.loaded_weight = Tally<Weight>(detail).add({character.weight}, "Body").add(stats.gear_weight, "Gear").take();

    add_movement(stats, character, rules, detail);
    add_character_findings(stats, character, skills, rules);
    add_combat_stats(stats, character, skills, rules, detail);
}

void fill_place(CrewStats& stats, const Place& place, const Rules& rules, Detail detail) {
    Character average;
    average.role = place.role;
    average.wounds = place.wounds;
    fill_character(stats, average, rules, detail);
    stats.is_place = true;
    stats.loaded_weight =
        Tally<Weight>(detail).add(constant_as<Weight>(rules, "place-weight"), "An unnamed place, with gear").take();
    for (SkillStats& skill : stats.skills) {
        skill.learned = true;
        skill.level = skill_level(place, skill.id, rules, detail);
    }
}

} // namespace

const ScoreRow& score_row(const Rules& rules, int score) {
    return rules.scores[static_cast<std::size_t>(score - 1)];
}

ItemTotals total_items(std::span<const Item> items, const Rules& rules, Detail detail) {
    std::vector<ItemStats> lines;
    lines.reserve(items.size());
    Tally<Money> price(detail);
    Tally<Weight> weight(detail);
    static const ItemRule unlisted;
    for (const Item& item : items) {
        const ItemRule& rule = item.id.empty() ? unlisted : entry(rules.items, item.id);
        const ItemStats& line = lines.emplace_back(
            item.name.empty() ? rule.name : item.name, item.count,
            (item.price ? Sourced<Money>{*item.price} : rule.price) * item.count,
            (item.weight ? Sourced<Weight>{*item.weight} : rule.weight) * item.count, rule.ammunition);
        price.add(line.price, "{}", Times{line.name, line.count});
        weight.add(line.weight, "{}", Times{line.name, line.count});
    }
    return {std::move(lines), price.take(), weight.take()};
}

CrewStats character_stats(const Character& character, const Rules& rules, Detail detail) {
    CrewStats stats;
    fill_character(stats, character, rules, detail);
    return stats;
}

void fill_member(CrewStats& stats, const CrewMember& member, const Rules& rules, Detail detail) {
    if (const auto* character = std::get_if<Character>(&member))
        fill_character(stats, *character, rules, detail);
    else
        fill_place(stats, std::get<Place>(member), rules, detail);
}

} // namespace chariot
