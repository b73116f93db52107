#include "stats/spells.hpp"

#include "core/format.hpp"
#include "model/limits.hpp"
#include "stats/formulas.hpp"

namespace chariot {
namespace {

const std::string& own_or_listed(const std::string& own, const std::string& listed) {
    return own.empty() ? listed : own;
}

Figure<int> given_level(int level, Points points, Detail detail) {
    return Tally<int>(detail).add({level}, "Given by the GM; worth {} pt", points).take();
}

} // namespace

SpellStats spell_stats(const Spell& spell, const Scores& scores, const Rules& rules, Detail detail) {
    static const SpellRule unlisted;
    const SpellRule& rule = spell.id.empty() ? unlisted : entry(rules.spells, spell.id);
    const SkillType type{Attribute::iq, spell.id.empty() ? spell.difficulty : rule.difficulty};
    SpellStats stats{own_or_listed(spell.name, rule.name),
                     type.difficulty,
                     spell.points,
                     {},
                     own_or_listed(spell.energy, rule.energy),
                     own_or_listed(spell.time, rule.time),
                     spell.note};

    const Sourced<int> first = first_level(rules, type.difficulty);
    const Points least = constant_as<Points>(rules, "spell-least").value;
    const int levels = levels_bought(rules, type, spell.points);
    if (spell.level) {
        const int bought = *spell.level - scores.from_traits(&TraitRule::spells) - spell.bonus - scores[Attribute::iq];
        stats.points = std::max(skill_cost(rules, type, bought - first.value).value, least);
        stats.level = given_level(*spell.level, stats.points, detail);
    } else if (levels >= 0 && spell.points >= least) {
        Tally<int> level(detail);
        level.add({scores[Attribute::iq]}, "IQ")
            .add({first.value + levels, weaker(first.basis, skill_cost(rules, type, levels).basis)}, "{} pt, {}",
                 spell.points, keyword(type.difficulty));
        scores.add_traits(level, &TraitRule::spells);
        if (spell.bonus != 0)
            level.add({spell.bonus}, "{}", scores.bonus_label());
        stats.level = level.take();
    }
    return stats;
}

TechniqueStats technique_stats(const Technique& technique, const SkillBook& skills, const Rules& rules, Detail detail) {
    const TechniqueRule* const rule = rules.techniques.find(technique.id);
    const bool listed_default = technique.skill.empty() && rule != nullptr && !rule->defaults.value.empty();
    const SkillDefault from =
        listed_default ? rule->defaults.value.front() : SkillDefault{technique.skill, technique.modifier};
    const std::optional<int> limit = technique.limit || rule == nullptr ? technique.limit : rule->limit.value;
    TechniqueStats stats{rule != nullptr ? own_or_listed(technique.name, rule->name) : technique.name,
                         rule != nullptr ? rule->difficulty : technique.difficulty,
                         from.from,
                         from.modifier,
                         technique.points,
                         {},
                         0,
                         technique.note};

    const auto cost = [&](int steps) {
        return steps < 1 ? Points() : formulas_of(rules).technique_cost(stats.difficulty, steps, rules);
    };
    const std::optional<Figure<int>> parent = skills.level_named(from.from, Detail::figures);
    if (technique.level) {
        stats.points = cost(parent ? *technique.level - technique.bonus - parent->value - from.modifier : 1);
        stats.level = given_level(*technique.level, stats.points, detail);
    } else if (parent) {
        int steps = 0;
        while (steps < limits::skill_level.most && technique.points > Points() && cost(steps + 1) <= technique.points)
            ++steps;
        Tally<int> level(detail);
        level.add(*parent, "{}", skills.name_of(from.from))
            .add({from.modifier, listed_default ? rule->defaults.basis : Basis::design}, "Default");
        level.add({steps, rule != nullptr ? rule->limit.basis : Basis::design}, "{} pt, {}", technique.points,
                  keyword(stats.difficulty));
        if (limit && level.value() > parent->value + *limit)
            level.becomes({parent->value + *limit}, "Its limit");
        if (technique.bonus != 0)
            level.add({technique.bonus}, "{}", skills.scores().bonus_label());
        stats.level = level.take();
    }
    if (rule != nullptr && rule->ride && parent && stats.level)
        stats.steadiness = std::max(stats.level->value - parent->value - from.modifier, 0);
    return stats;
}

} // namespace chariot
