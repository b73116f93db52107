#include "actions/actor.hpp"

#include "core/roll.hpp"
#include "model/access.hpp"
#include "rules/lookup.hpp"
#include "stats/crew.hpp"

#include <fmt/core.h>

namespace chariot::actions {
namespace {

Character armed_from_catalogue(const Place& place, const Rules& rules) {
    Character character;
    for (const AttackRule& attack : rules.attacks.entries()) {
        character.items.push_back({attack.item});
        if (std::ranges::count(character.skills, attack.skill, &Skill::id) == 0)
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
            if (std::ranges::count(subject.rules.attacks.entries(), item.id, &AttackRule::item) > 0)
                character.items.push_back({item.id, 1, item.name, Money(), Weight()});
    return character_stats(character, subject.rules, Detail::working).attacks;
}

// Whatever has a long enough point, and no limit to its damage, can be couched, and then strikes with any of its
// attacks that reach as far.
bool can_charge(const AttackStats& weapon, const Rules& rules) {
    const int reach = whole_constant(rules, "charge-reach").value;
    return !weapon.missile && weapon.max_reach >= reach &&
           std::ranges::any_of(rules.attacks.entries(), [&](const AttackRule& each) {
               return each.item == weapon.item && each.base == DamageBase::thrust &&
                      each.type == DamageType::impaling && each.most.value == Dice() && each.max_reach.value >= reach &&
                      each.max_range.value == Number();
           });
}

bool serves_for(const AttackStats& weapon, Action action, const Rules& rules) {
    switch (action) {
    case Action::attack:
    case Action::trick:
    case Action::run_pole:
    case Action::jump_into_combat:
    case Action::jump_off:
        return true;
    case Action::charge:
        return can_charge(weapon, rules);
    default:
        return false;
    }
}

} // namespace

Actor::Actor(std::shared_ptr<const Evaluated> subject, std::size_t index)
    : subject_(std::move(subject)), index_(index), weapons_(attacks_within_reach(*subject_, index)) {
    std::erase_if(weapons_, [](const AttackStats& weapon) { return !weapon.level; });
}

std::string Actor::name() const {
    return crew_name(subject_->chariot, index_);
}

std::vector<std::size_t> Actor::weapons_for(Action action) const {
    std::vector<std::size_t> positions;
    for (std::size_t position = 0; position < weapons_.size(); ++position)
        if (serves_for(weapons_[position], action, subject_->rules))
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

int greatest_speed(const TeamStats& team) {
    int speed = std::max(team.off_road.move.value, team.road.move.value);
    for (const auto* move : {&team.air_move, &team.water_move})
        if (*move)
            speed = std::max(speed, (*move)->value);
    return std::min(speed, speed_limits.most);
}

} // namespace chariot::actions
