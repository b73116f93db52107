#include "actions/actor.hpp"

#include "core/refusal.hpp"
#include "core/roll.hpp"
#include "model/access.hpp"
#include "model/gear.hpp"
#include "rules/first_format.hpp"
#include "rules/lookup.hpp"
#include "stats/crew.hpp"

#include <fmt/core.h>

namespace chariot::actions {
namespace {

Character armed_from_catalogue(const Place& place, const Rules& rules) {
    Character character;
    for (const AttackRule& attack : rules.attacks.entries()) {
        // The common weapons are choice enough, with any that house rules add.
        if (attack.withdrawn ||
            (attack.adds.basis != Basis::changed && !first_format::has_entry(RuleKind::item, attack.item) &&
             catalogue_of(rules.edition).attacks.find(attack.id) != nullptr))
            continue;
        character.items.push_back({attack.item});
        if (rules.skills.find(attack.skill) != nullptr &&
            std::ranges::count(character.skills, attack.skill, &Skill::id) == 0)
            character.skills.push_back({attack.skill, {}, place.skill});
    }
    return character;
}

std::vector<AttackStats> attacks_within_reach(const Evaluated& subject, std::size_t index) {
    const CrewMember& member = subject.chariot.crew.at(index);
    if (const auto* place = std::get_if<Place>(&member))
        return character_stats(armed_from_catalogue(*place, subject.rules), subject.rules, Detail::working).attacks;
    Character character = std::get<Character>(member);
    if (character.role == Role::warrior)
        for (const Item& item : subject.chariot.cargo)
            if (!Gear(item, subject.rules).attacks().empty())
                character.items.push_back({.id = item.id,
                                           .name = item.name,
                                           .price = Money(),
                                           .weight = Weight(),
                                           .quality = item.quality,
                                           .attacks = item.attacks});
    return character_stats(character, subject.rules, Detail::working).attacks;
}

bool serves_for(const AttackStats& weapon, Action action) {
    switch (action) {
    case Action::attack:
    case Action::trick:
    case Action::run_pole:
    case Action::jump_into_combat:
    case Action::jump_off:
        return true;
    case Action::charge:
        return weapon.charges;
    default:
        return false;
    }
}

} // namespace

std::shared_ptr<const Evaluated> on_foot(const Character& character, const Rules& rules) {
    Evaluated alone{{}, rules, {}, true};
    alone.chariot.name = display_name(character);
    alone.chariot.crew = {character};
    alone.stats.edition = rules.edition;
    alone.stats.crew = {require(evaluate(character, rules))};
    return std::make_shared<const Evaluated>(std::move(alone));
}

Actor::Actor(std::shared_ptr<const Evaluated> subject, std::size_t index)
    : subject_(std::move(subject)), index_(index), weapons_(attacks_within_reach(*subject_, index)) {
    std::erase_if(weapons_, [](const AttackStats& weapon) { return !weapon.level; });
}

std::string Actor::name() const {
    return crew_name(subject_->chariot, index_);
}

std::span<const Action> Actor::actions() const {
    static constexpr std::array afoot{Action::attack, Action::jump_on, Action::help_crew, Action::fall};
    return subject_->on_foot ? afoot : std::span<const Action>(all_actions);
}

std::vector<std::size_t> Actor::weapons_for(Action action) const {
    std::vector<std::size_t> positions;
    for (std::size_t position = 0; position < weapons_.size(); ++position)
        if (serves_for(weapons_[position], action))
            positions.push_back(position);
    return positions;
}

Attempt Actor::best_attempt(Action action) const {
    const std::vector<std::size_t> positions = weapons_for(action);
    if (positions.empty())
        return {action};
    const bool closes_in = action != Action::attack && action != Action::trick;
    return {action, *std::ranges::max_element(positions, {}, [&](std::size_t position) {
                const AttackStats& weapon = weapons_[position];
                return std::tuple(closes_in && !weapon.missile, weapon.level.value_or(Figure<int>()).value,
                                  twice_average(weapon.damage.value));
            })};
}

std::string crew_name(const Chariot& chariot, std::size_t index) {
    std::string name = display_name(chariot.crew.at(index));
    const auto same = [&](const CrewMember& other) { return display_name(other) == name; };
    if (std::ranges::count_if(chariot.crew, same) == 1)
        return name;
    const auto earlier = std::ranges::count_if(std::span(chariot.crew).first(index), same);
    return fmt::format("{} {}", name, earlier + 1);
}

int greatest_speed(const Evaluated& subject) {
    if (subject.on_foot)
        return std::ranges::max(subject.rules.animals.entries(), {},
                                [](const Breed& breed) { return breed.move.value; })
                   .move.value *
               2;
    const TeamStats& team = subject.stats.team;
    int speed = std::max(team.off_road.move.value, team.road.move.value);
    for (const auto* move : {&team.air_move, &team.water_move})
        if (*move)
            speed = std::max(speed, (*move)->value);
    return std::min(speed, speed_limits.most);
}

} // namespace chariot::actions
