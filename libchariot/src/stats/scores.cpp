#include "stats/scores.hpp"

#include "model/keywords.hpp"
#include "rules/own_figures.hpp"
#include "stats/formulas.hpp"

namespace chariot {
namespace {

bool gives_bonus(const TraitRule& rule) {
    constexpr std::array bonuses{&TraitRule::animal_bonus, &TraitRule::skill_bonus, &TraitRule::defence,
                                 &TraitRule::dr,           &TraitRule::spells,      &TraitRule::will,
                                 &TraitRule::per,          &TraitRule::dodge,       &TraitRule::block,
                                 &TraitRule::lifting,      &TraitRule::striking};
    return !rule.bonuses.value.empty() ||
           std::ranges::any_of(bonuses, [&](const auto each) { return (rule.*each).value != 0; });
}

} // namespace

void add_bonus(Tally<int>& tally, const Bonuses& bonuses, std::string_view figure, std::string_view label) {
    if (const int amount = round_down(bonus_to(bonuses, figure)); amount != 0)
        tally.add({amount}, "{}", label);
}

const ScoreRow& score_row(const Rules& rules, int score) {
    return rules.scores[std::min(static_cast<std::size_t>(std::max(score, 1)), rules.scores.size()) - 1];
}

Scores::Scores(const Character& character, const Rules& rules) : character_(character), rules_(rules) {
    for (std::size_t index = 0; index < character.traits.size(); ++index) {
        const Trait& trait = character.traits[index];
        const TraitRule* rule = rules.traits.find(trait.id);
        if (!trait.figures.empty()) {
            TraitRule& own = own_rules_.emplace_front(
                with_own_values(rule != nullptr ? *rule : TraitRule(), RuleKind::trait, trait.figures));
            own.name = trait.name.empty() ? own.name : trait.name;
            rule = &own;
        }
        if (rule != nullptr && gives_bonus(*rule))
            traits_.push_back({rule, trait.level, index});
    }
}

int Scores::operator[](Attribute attribute) const {
    if (attribute == Attribute::will || attribute == Attribute::per)
        return whole(attribute == Attribute::will ? Secondary::will : Secondary::per, Detail::figures).value;
    const int bought = character_.*score_member(attribute);
    return character_.bonuses.empty()
               ? bought
               : std::max(bought + round_down(bonus_to(character_.bonuses, keyword(attribute))), 0);
}

Tally<Number> Scores::followed(Secondary score, Detail detail) const {
    Tally<Number> tally(detail);
    const auto add = [&](Attribute attribute) {
        tally.add({Number((*this)[attribute])}, "{}", abbreviation(attribute));
    };
    if (score == Secondary::basic_speed) {
        add(Attribute::dx);
        add(Attribute::ht);
        tally.divide(constant(rules_, "speed-divisor"), "For Basic Speed");
    } else if (score == Secondary::basic_move) {
        const Figure<Number> speed = figure(Secondary::basic_speed, Detail::figures);
        tally.add({Number(round_down(speed.value)), speed.basis}, "Basic Speed, rounded down");
    } else {
        add(score == Secondary::will || score == Secondary::per ? Attribute::iq : formulas_of(rules_).pool_from(score));
    }
    return tally;
}

Figure<Number> Scores::figure(Secondary score, Detail detail) const {
    Tally<Number> tally = followed(score, detail);
    if (const std::optional<Number> own = bought(character_, score); own && *own != tally.value())
        tally.add({*own - tally.value()}, "{}", *own > tally.value() ? "Bought up" : "Sold down");
    if (score == Secondary::will || score == Secondary::per)
        for (const HeldTrait& trait : traits_)
            if (const Sourced<int> each = score == Secondary::will ? trait.rule->will : trait.rule->per;
                each.value != 0)
                tally.add({Number(each.value * trait.level), each.basis}, "{}", trait.rule->name);
    if (const Number amount = bonus_to(character_.bonuses, keyword(score)); amount != Number())
        tally.add({std::max(score == Secondary::basic_speed ? amount : Number(round_down(amount)), -tally.value())},
                  "{}", bonus_label());
    return tally.take();
}

Figure<int> Scores::whole(Secondary score, Detail detail) const {
    Figure<Number> exact = figure(score, detail);
    return {{round_down(exact.value), exact.basis}, Unit::plain, std::move(exact.working)};
}

Sourced<Dice> Scores::damage(DamageBase base, int st) const {
    if (base == DamageBase::none)
        return {};
    const bool swung = base == DamageBase::swing;
    Sourced<Dice> dice = swung ? score_row(rules_, st).swing : score_row(rules_, st).thrust;
    dice.value.count =
        std::max(dice.value.count + round_down(bonus_to(character_.bonuses, swung ? "swing-dice" : "thrust-dice")), 0);
    dice.value.adds += round_down(bonus_to(character_.bonuses, swung ? "swing" : "thrust"));
    return dice;
}

int Scores::dodge_bonus() const {
    return from_traits(&TraitRule::defence) + from_traits(&TraitRule::dodge) +
           round_down(bonus_to(character_.bonuses, "dodge"));
}

int Scores::from_traits(Sourced<int> TraitRule::*bonus) const {
    int total = 0;
    for (const HeldTrait& trait : traits_)
        total += (trait.rule->*bonus).value * trait.level;
    return total;
}

void Scores::add_traits(Tally<int>& tally, Sourced<int> TraitRule::*bonus) const {
    for (const HeldTrait& trait : traits_)
        if ((trait.rule->*bonus).value != 0)
            tally.add(trait.rule->*bonus * trait.level, "{}", trait.rule->name);
}

} // namespace chariot
