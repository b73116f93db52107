#include "stats/skills.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "model/access.hpp"
#include "rules/lookup.hpp"

#include <algorithm>

namespace chariot {
namespace {

constexpr Points half_point = Points::from_ticks(Points::scale / 2);

bool is_physical(Attribute attribute) {
    return attribute != Attribute::iq;
}

bool gives_bonus(const TraitRule& rule) {
    return rule.animal_bonus.value != 0 || rule.skill_bonus.value != 0 || rule.defence.value != 0 || rule.dr.value != 0;
}

Sourced<Points> further_level_cost(const Rules& rules, Attribute attribute) {
    return constant_as<Points>(rules, is_physical(attribute) ? ConstantId("physical-step") : ConstantId("mental-step"));
}

const Sourced<Points>& listed_cost(const SkillCostRow& row, Attribute attribute) {
    return is_physical(attribute) ? row.physical : row.mental;
}

// Levels above the half-point level; -1 when the points buy nothing.
int levels_bought(const Rules& rules, Attribute attribute, Points points) {
    if (points == Points())
        return -1;
    int last = -1;
    for (const SkillCostRow& row : rules.skill_costs.entries()) {
        if (listed_cost(row, attribute).value > points)
            return last;
        ++last;
    }
    const Points left = points - skill_cost(rules, attribute, last).value;
    return last + static_cast<int>(left.ticks() / further_level_cost(rules, attribute).value.ticks());
}

} // namespace

Sourced<Points> skill_cost(const Rules& rules, Attribute attribute, int levels) {
    if (levels < 0)
        return {Points(), Basis::basic};
    const Table<SkillCostRow>& rows = rules.skill_costs;
    const std::size_t row = std::min(static_cast<std::size_t>(levels), rows.size() - 1);
    const Sourced<Points> listed = listed_cost(rows[row], attribute);
    if (std::cmp_equal(row, levels))
        return listed;
    const Sourced<Points> further = further_level_cost(rules, attribute) * (levels - static_cast<int>(row));
    return {listed.value + further.value, weaker(listed.basis, further.basis)};
}

Points next_skill_points(const Rules& rules, Attribute attribute, Points points, bool up) {
    const int levels = levels_bought(rules, attribute, points);
    const Points reached = skill_cost(rules, attribute, levels).value;
    if (up)
        return skill_cost(rules, attribute, levels + 1).value;
    return reached < points ? reached : skill_cost(rules, attribute, levels - 1).value;
}

SkillBook::SkillBook(const Character& character, const Rules& rules) : character_(character), rules_(rules) {
    for (const Trait& trait : character.traits)
        if (const TraitRule* rule = rules.traits.find(trait.id); rule != nullptr && gives_bonus(*rule))
            bonus_traits_.push_back({rule, trait.level});
    known_.reserve(character.skills.size());
    std::vector<Known*> stated;
    for (const Skill& skill : character.skills) {
        const SkillRule* rule = rules.skills.find(skill.id);
        Known& known = known_.emplace_back(
            rule != nullptr ? unlearned(*rule) : Known{nullptr, nullptr, skill.attribute, skill.difficulty});
        known.skill = &skill;
        known.points = skill.points;
        known.start = half_point_level(known);
        if (skill.level)
            stated.push_back(&known);
        else if (const int levels = levels_bought(rules, known.attribute, skill.points); levels >= 0)
            known.own = known.start.value + levels;
    }
    if (stated.empty())
        return;
    // Highest first, so that a stated level can be bought up from another but never from itself.
    std::ranges::stable_sort(stated, std::greater<>(),
                             [&](const Known* known) { return known->skill->level.value_or(0) - bonus(*known); });
    for (Known* known : stated)
        cost_stated_level(*known);
}

SkillBook::Known SkillBook::unlearned(const SkillRule& rule) const {
    return {nullptr, &rule, rule.attribute, rule.difficulty};
}

const SkillBook::Known* SkillBook::find(std::string_view id) const {
    const auto found = std::ranges::find_if(known_, [&](const Known& known) { return known.skill->id == id; });
    return found == known_.end() ? nullptr : &*found;
}

bool SkillBook::has_learned(std::string_view id) const {
    const Known* known = find(id);
    return known != nullptr && known->own.has_value();
}

Sourced<int> SkillBook::half_point_level(const Known& known) const {
    static constexpr std::array<ConstantId, 3> ids{"easy-start", "average-start", "hard-start"};
    const Sourced<int> start = whole_constant(rules_, ids.at(static_cast<std::size_t>(known.difficulty)));
    return {character_.*score_member(known.attribute) + start.value, start.basis};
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
        const Points credit = skill_cost(rules_, known.attribute, *parent->own + source.modifier - start).value;
        const int levels = levels_bought(rules_, known.attribute, known.points + credit);
        if (levels > (best ? best->levels : *known.own - start))
            best = BuyUp{levels, credit, parent};
    }
    return best;
}

int SkillBook::bonus(const Known& known, Tally<int>* tally) const {
    int total = 0;
    if (known.rule == nullptr)
        return total;
    for (const auto& [rule, level] : bonus_traits_) {
        for (const auto& [applies, each] : {std::pair{known.rule->animal, rule->animal_bonus},
                                            std::pair{rule->skill == known.rule->id, rule->skill_bonus}}) {
            if (!applies || each.value == 0)
                continue;
            total += each.value * level;
            if (tally != nullptr)
                tally->add(each * level, "{}", rule->name);
        }
    }
    return total;
}

// The fewest points that would reach the stated level.
void SkillBook::cost_stated_level(Known& known) const {
    const int start = known.start.value;
    const int wanted = known.skill->level.value_or(0) - bonus(known) - start;
    const Points full = skill_cost(rules_, known.attribute, wanted).value;
    const auto is_learned = [&](const SkillDefault& source) { return has_learned(source.from); };
    const bool helped = known.rule != nullptr && std::ranges::any_of(known.rule->defaults.value, is_learned);
    for (known.points = half_point; helped && known.points < full; known.points += half_point) {
        known.own = start + levels_bought(rules_, known.attribute, known.points);
        if (const auto bought = buy_up(known); bought && bought->levels >= wanted)
            return;
    }
    known.points = full;
    known.own = start + wanted;
}

void SkillBook::add_learned(const Known& known, Tally<int>& tally) const {
    const int score = character_.*score_member(known.attribute);
    const Sourced<int> start = known.start;
    const int own = known.own.value_or(0);
    tally.add({score}, "{}", abbreviation(known.attribute));
    tally.add({own - score, weaker(start.basis, skill_cost(rules_, known.attribute, own - start.value).basis)},
              "{} pt, {}", known.points, keyword(known.difficulty));
    if (const auto bought = buy_up(known))
        tally.add({start.value + bought->levels - own, known.rule->defaults.basis},
                  "Bought up from {}, whose default is worth {} pt", bought->parent->rule->name, bought->credit);
}

std::optional<Figure<int>> SkillBook::from_default(const SkillDefault& source, Basis basis, Detail detail) const {
    Tally<int> tally(detail);
    if (const auto attribute = attribute_of(source)) {
        tally.add({character_.*score_member(*attribute)}, "{}", abbreviation(*attribute));
        if (const Sourced<int> most = whole_constant(rules_, "default-attribute-most"); tally.value() > most.value)
            tally.becomes(most, "The most that counts for a default");
    } else if (const Known* parent = find(source.from); parent != nullptr && parent->own) {
        tally.add({*parent->own}, "{}, as its own points buy it", parent->rule->name);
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
    if (known.rule == nullptr)
        return best;
    for (const auto* sources : {&known.rule->defaults, &known.rule->routine}) {
        for (const SkillDefault& source : sources->value) {
            auto candidate = from_default(source, sources->basis, detail);
            if (candidate && (!best.figure || candidate->value > best.figure->value))
                best = {std::move(candidate), sources == &known.rule->routine};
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
    const bool renamed = known.skill != nullptr && (known.rule == nullptr || !known.skill->name.empty());
    Level level = level_of(known, detail);
    return {known.rule != nullptr ? known.rule->id : slug(known.skill->name),
            renamed ? known.skill->name : known.rule->name,
            known.attribute,
            known.difficulty,
            known.own.has_value(),
            known.points,
            std::move(level.figure),
            level.routine_only};
}

SkillStats SkillBook::line(std::string_view id, Detail detail) const {
    const Known* known = find(id);
    return line_for(known != nullptr ? *known : unlearned(entry(rules_.skills, id)), detail);
}

std::optional<Figure<int>> SkillBook::level(std::string_view id, Detail detail) const {
    const Known* known = find(id);
    return level_of(known != nullptr ? *known : unlearned(entry(rules_.skills, id)), detail).figure;
}

std::vector<SkillStats> SkillBook::lines(Detail detail) const {
    std::vector<SkillStats> result;
    result.reserve(known_.size() + 2);
    for (const Known& known : known_)
        result.push_back(line_for(known, detail));
    return result;
}

std::optional<Figure<int>> skill_level(const CrewMember& member, std::string_view id, const Rules& rules,
                                       Detail detail) {
    if (const auto* character = std::get_if<Character>(&member))
        return SkillBook(*character, rules).level(id, detail);
    const bool trained = id == charioteer_skill || id == chariot_warrior_skill ||
                         std::ranges::count(rules.attacks.entries(), id, &AttackRule::skill) > 0 || id == "shield";
    if (trained)
        return Tally<int>(detail).add({std::get<Place>(member).skill, Basis::house}, "An unnamed place").take();
    const Character average;
    return SkillBook(average, rules).level(id, detail);
}

} // namespace chariot
