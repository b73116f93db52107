#include "stats/skills.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "model/access.hpp"
#include "rules/lookup.hpp"

#include <algorithm>

namespace chariot {
namespace {

// Where chariots call for one speciality, no other will do.
bool serves(const Skill& skill, const SkillRule& rule) {
    return skill.speciality.empty() || rule.speciality.empty() ||
           equal_ignoring_case(skill.speciality, rule.speciality);
}

} // namespace

std::array<Sourced<int>, 3> skill_bonuses(const TraitRule& trait, const SkillRule& skill) {
    const auto listed = std::ranges::find(trait.bonuses.value, skill.id, &SkillDefault::from);
    return {skill.animal ? trait.animal_bonus : Sourced<int>(),
            trait.skill == skill.id ? trait.skill_bonus : Sourced<int>(),
            listed == trait.bonuses.value.end() ? Sourced<int>() : Sourced<int>{listed->modifier, trait.bonuses.basis}};
}

SkillBook::SkillBook(const Character& character, const Rules& rules) : rules_(rules), scores_(character, rules) {
    known_.reserve(character.skills.size());
    std::vector<Known*> stated;
    for (const Skill& skill : character.skills) {
        const SkillRule* rule = rules.skills.find(skill.id);
        Known& known = known_.emplace_back(
            rule != nullptr ? unlearned(*rule) : Known{nullptr, nullptr, {skill.attribute, skill.difficulty}});
        known.skill = &skill;
        known.points = skill.points;
        known.start = first_level(rules, known.type.difficulty);
        known.start.value += scores_[known.type.attribute];
        if (skill.level)
            stated.push_back(&known);
        else if (const int levels = levels_bought(rules, known.type, skill.points); levels >= 0)
            known.own = known.feeds = known.start.value + levels;
    }
    // Highest first, so that a stated level can be bought up from another but never from itself.
    if (stated.size() > 1)
        std::ranges::stable_sort(stated, std::greater<>(),
                                 [&](const Known* known) { return known->skill->level.value_or(0) - bonus(*known); });
    for (Known* known : stated)
        cost_stated_level(*known);
    if (constant(rules, "bought-up-feeds").value != Number())
        settle_feeding();
}

// From the highest down. A skill is bought up only from one whose own level is higher, so there are no loops.
void SkillBook::settle_feeding() {
    std::vector<Known*> learned;
    for (Known& known : known_)
        if (known.own && known.rule != nullptr)
            learned.push_back(&known);
    std::ranges::stable_sort(learned, std::greater<>(), &Known::own);
    for (Known* const known : learned)
        if (const auto bought = buy_up(*known))
            known->feeds = known->start.value + bought->levels;
}

SkillBook::Known SkillBook::unlearned(const SkillRule& rule) const {
    return {nullptr, &rule, {rule.attribute, rule.difficulty}};
}

const SkillBook::Known* SkillBook::find(std::string_view id) const {
    const Known* best = nullptr;
    for (const Known& known : known_)
        if (known.skill->id == id && known.rule != nullptr && serves(*known.skill, *known.rule) &&
            (best == nullptr || known.own > best->own))
            best = &known;
    return best;
}

const SkillBook::Known* SkillBook::find_line(std::string_view id) const {
    const auto found = std::ranges::find_if(known_, [&](const Known& known) {
        const Skill& skill = *known.skill;
        return (skill.id.empty() || !skill.speciality.empty()) &&
               slug(qualified(skill.id.empty() ? skill.name : skill.id, skill.speciality)) == id;
    });
    return found == known_.end() ? find(id) : &*found;
}

// Of several specialities, the one that is rolled for the skill has its id.
Id SkillBook::line_id(const Known& known) const {
    if (known.rule != nullptr &&
        (known.skill == nullptr || known.skill->speciality.empty() || find(known.rule->id) == &known))
        return known.rule->id;
    return slug(qualified(known.rule != nullptr ? known.rule->id : known.skill->name, known.skill->speciality));
}

std::string SkillBook::line_name(const Known& known) const {
    if (known.skill == nullptr)
        return known.rule->name;
    return qualified(known.rule == nullptr || !known.skill->name.empty() ? known.skill->name : known.rule->name,
                     known.skill->speciality);
}

bool SkillBook::has_learned(std::string_view id) const {
    const Known* known = find(id);
    return known != nullptr && known->own.has_value();
}

Sourced<Number> SkillBook::move_bonus() const {
    Sourced<Number> total;
    for (const Known& known : known_)
        if (known.rule != nullptr && known.own && known.rule->move_share.value != Number())
            total = {total.value + known.rule->move_share.value *
                                       level_of(known, Detail::figures).figure.value_or(Figure<int>()).value,
                     weaker(total.basis, known.rule->move_share.basis)};
    return total;
}

std::optional<SkillBook::BuyUp> SkillBook::buy_up(const Known& known) const {
    if (known.rule == nullptr || !known.own)
        return std::nullopt;
    const int start = known.start.value;
    std::optional<BuyUp> best;
    for (const SkillDefault& source : known.rule->defaults.value) {
        const Known* parent = find(source.from);
        if (parent == nullptr || !parent->own || *parent->own <= *known.own)
            continue;
        const Points credit = skill_cost(rules_, known.type, parent->feeds + source.modifier - start).value;
        const int levels = levels_bought(rules_, known.type, known.points + credit);
        if (levels > (best ? best->levels : *known.own - start))
            best = BuyUp{levels, credit, parent};
    }
    return best;
}

int SkillBook::bonus(const Known& known, Tally<int>* tally) const {
    int total = 0;
    const auto count = [&](const Sourced<int>& amount, std::string_view label) {
        total += amount.value;
        if (tally != nullptr && amount.value != 0)
            tally->add(amount, "{}", label);
    };
    for (const Scores::HeldTrait& trait : scores_.traits())
        if (known.rule != nullptr)
            for (const Sourced<int>& each : skill_bonuses(*trait.rule, *known.rule))
                count(each * trait.level, trait.rule->name);
    if (known.skill != nullptr)
        count({known.skill->bonus}, scores_.bonus_label());
    return total;
}

// The fewest points that would reach the stated level.
void SkillBook::cost_stated_level(Known& known) const {
    const int start = known.start.value;
    const int wanted = known.skill->level.value_or(0) - bonus(known) - start;
    const Points full = skill_cost(rules_, known.type, wanted).value;
    const auto is_learned = [&](const SkillDefault& source) { return has_learned(source.from); };
    const bool helped = known.rule != nullptr && std::ranges::any_of(known.rule->defaults.value, is_learned);
    // The least that can be spent is half a point, or in fourth edition one.
    const Points step = catalogue_of(rules_.edition).skill_costs[0].physical.value;
    for (known.points = step; helped && known.points < full; known.points += step) {
        known.own = known.feeds = start + levels_bought(rules_, known.type, known.points);
        if (const auto bought = buy_up(known); bought && bought->levels >= wanted)
            return;
    }
    known.points = full;
    known.own = known.feeds = start + wanted;
}

void SkillBook::add_learned(const Known& known, Tally<int>& tally) const {
    const int score = scores_[known.type.attribute];
    const Sourced<int> start = known.start;
    const int own = known.own.value_or(0);
    tally.add({score}, "{}", abbreviation(known.type.attribute));
    tally.add({own - score, weaker(start.basis, skill_cost(rules_, known.type, own - start.value).basis)}, "{} pt, {}",
              known.points, keyword(known.type.difficulty));
    if (const auto bought = buy_up(known))
        tally.add({start.value + bought->levels - own, known.rule->defaults.basis},
                  "Bought up from {}, whose default is worth {} pt", bought->parent->rule->name, bought->credit);
}

std::optional<Figure<int>> SkillBook::from_default(const SkillDefault& source, Basis basis, Detail detail) const {
    Tally<int> tally(detail);
    if (const auto attribute = attribute_of(source)) {
        tally.add({scores_[*attribute]}, "{}", abbreviation(*attribute));
        if (const Sourced<int> most = whole_constant(rules_, "default-attribute-most"); tally.value() > most.value)
            tally.becomes(most, "The most that counts for a default");
    } else if (const Known* parent = find(source.from); parent != nullptr && parent->own) {
        tally.add({parent->feeds}, "{}, as its {}points buy it", parent->rule->name,
                  parent->feeds == parent->own ? "own " : "default and ");
    } else {
        return std::nullopt;
    }
    return tally.add({source.modifier, basis}, "Default").take();
}

SkillBook::Level SkillBook::level_of(const Known& known, Detail detail) const {
    Tally<int> tally(detail);
    if (known.skill != nullptr && known.skill->level)
        return {tally.add({*known.skill->level}, "Given by the GM; worth {} pt", known.points).take()};
    Level best;
    if (known.own) {
        add_learned(known, tally);
        best.figure = tally.take();
    }
    static const SkillRule no_defaults;
    const SkillRule& rule = known.rule != nullptr ? *known.rule : no_defaults;
    for (const auto* sources : {&rule.defaults, &rule.routine}) {
        for (const SkillDefault& source : sources->value) {
            auto candidate = from_default(source, sources->basis, detail);
            if (candidate && (!best.figure || candidate->value > best.figure->value))
                best = {std::move(candidate), sources == &rule.routine};
        }
    }
    if (best.figure) {
        Tally<int> final_level(detail, std::move(*best.figure));
        if (best.routine_only)
            final_level.remark(Basis::notes, "For routine use only");
        static_cast<void>(bonus(known, &final_level));
        best.figure = final_level.take();
    }
    return best;
}

SkillStats SkillBook::line_for(const Known& known, Detail detail) const {
    Level level = level_of(known, detail);
    return {line_id(known),          line_name(known),      known.type.attribute,
            known.type.difficulty,   known.own.has_value(), known.points,
            std::move(level.figure), level.routine_only,    known.skill != nullptr ? known.skill->note : ""};
}

std::optional<Figure<int>> SkillBook::level_named(std::string_view id, Detail detail) const {
    if (const Known* const known = find_line(id))
        return level_of(*known, detail).figure;
    if (const auto attribute = attribute_of({Id(id)}))
        return Tally<int>(detail).add({scores_[*attribute]}, "{}", abbreviation(*attribute)).take();
    return rules_.skills.find(id) != nullptr ? level(id, detail) : std::nullopt;
}

std::string SkillBook::name_of(std::string_view id) const {
    if (const Known* const known = find_line(id))
        return line_name(*known);
    if (const auto attribute = attribute_of({Id(id)}))
        return std::string(abbreviation(*attribute));
    const SkillRule* const rule = rules_.skills.find(id);
    return rule != nullptr ? rule->name : "";
}

SkillStats SkillBook::line(std::string_view id, Detail detail) const {
    const Known* known = find(id);
    return line_for(known != nullptr ? *known : unlearned(entry(rules_.skills, id)), detail);
}

std::optional<Figure<int>> SkillBook::level(std::string_view id, Detail detail) const {
    const Known* known = find(id);
    if (known == nullptr && rules_.skills.find(id) == nullptr)
        return level_named(id, detail);
    return level_of(known != nullptr ? *known : unlearned(entry(rules_.skills, id)), detail).figure;
}

std::vector<SkillStats> SkillBook::lines(Detail detail) const {
    std::vector<SkillStats> result;
    result.reserve(known_.size() + 2);
    for (const Known& known : known_)
        result.push_back(line_for(known, detail));
    return result;
}

const SkillRule& skill_rolled(const CrewMember& member, std::string_view id, const Rules& rules) {
    const SkillRule& rule = entry(rules.skills, id);
    const auto* const character = std::get_if<Character>(&member);
    if (character == nullptr || rule.instead.empty())
        return rule;
    const SkillBook skills(*character, rules);
    const auto level = [&](std::string_view of) {
        return skills.level(of, Detail::figures).transform([](const Figure<int>& each) { return each.value; });
    };
    return level(rule.instead) > level(id) ? entry(rules.skills, rule.instead) : rule;
}

std::optional<Figure<int>> skill_level(const CrewMember& member, std::string_view id, const Rules& rules,
                                       Detail detail) {
    if (const auto* character = std::get_if<Character>(&member))
        return SkillBook(*character, rules).level(skill_rolled(member, id, rules).id, detail);
    const bool trained = id == charioteer_skill || id == chariot_warrior_skill ||
                         std::ranges::count(rules.attacks.entries(), id, &AttackRule::skill) > 0 || id == "shield";
    if (trained)
        return Tally<int>(detail).add({std::get<Place>(member).skill, Basis::house}, "An unnamed place").take();
    const Character average;
    return SkillBook(average, rules).level(id, detail);
}

} // namespace chariot
