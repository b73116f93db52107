#include "fight/muster.hpp"

#include "actions/wounds.hpp"
#include "fight/scene.hpp"
#include "model/gear.hpp"
#include "stats/individuals.hpp"

#include <set>

namespace chariot::fight {
namespace {

// Takes as many as it can from a list, and returns how many are still to be found.
int use_up(std::vector<Item>& items, const std::string& store, int count, const Rules& rules) {
    for (Item& item : items) {
        const Gear gear(item, rules);
        const bool wanted = store.empty() ? gear.rule().ammunition && gear.attacks().empty() : gear.name() == store;
        const int taken = wanted ? std::min(item.count, count) : 0;
        item.count -= taken;
        count -= taken;
    }
    std::erase_if(items, [](const Item& item) { return item.count == 0; });
    return count;
}

void keep_person(CrewMember& member, std::vector<Item>& cargo, const Scene& scene, int who, Keeping keeping) {
    const Fighter& one = scene.fighter(who);
    auto* const character = std::get_if<Character>(&member);
    if (keeping.wounds) {
        std::visit([&](auto& each) { std::tie(each.wounds, each.fate) = std::tie(one.wounds, one.fate); }, member);
        if (character != nullptr)
            character->fatigue = one.fatigue;
    }
    if (!keeping.ammunition)
        return;
    const Rules& rules = scene.persona(who).actor.subject().rules;
    for (const auto& [store, count] : one.spent)
        use_up(cargo, store, character != nullptr ? use_up(character->items, store, count, rules) : count, rules);
}

Chariot after_fight(Chariot chariot, const Scene& scene, int which, Keeping keeping) {
    const Car& car = scene.car(which);
    for (const int who : scene.fighters())
        if (const Fighter& one = scene.fighter(who);
            one.force == car.force && one.copy == car.copy && one.member < std::ssize(chariot.crew))
            keep_person(chariot.crew[static_cast<std::size_t>(one.member)], chariot.cargo, scene, who, keeping);
    using Victim = actions::Victim;
    std::size_t next = 0;
    for (std::size_t line = 0; line < chariot.team.animals.size() && keeping.wounds; ++line)
        for (std::size_t animal = 0;
             std::cmp_less(animal, chariot.team.animals[line].count) && next < car.team_wounds.size(); ++animal)
            actions::set_wounds(chariot, {Victim::Kind::animal, line, animal}, car.team_wounds[next++]);
    if (keeping.wrecks) {
        const VehicleStats& vehicle = scene.rig(which).vehicle();
        const bool parted = car.reins == Reins::broken || car.reins == Reins::caught;
        actions::set_wounds(chariot, {Victim::Kind::body},
                            std::max(car.wounds + car.wheel_wounds, car.wrecked ? vehicle.hp.value : 0));
        actions::set_wounds(chariot, {Victim::Kind::reins},
                            std::max(car.reins_wounds, parted ? vehicle.reins_ht.value : 0));
        if (car.cracked && std::ranges::count(chariot.condition.faults, "cracked-axle", &Fault::id) == 0)
            chariot.condition.faults.push_back({"cracked-axle"});
    }
    return chariot;
}

// The one that has not changed since it joined, or else the first of its name. Each is claimed once.
template <class Thing>
std::optional<std::size_t> claim(const std::vector<Thing>& things, const Thing& joined,
                                 std::set<std::size_t>& claimed) {
    for (const bool exactly : {true, false})
        for (std::size_t index = 0; index < things.size(); ++index)
            if ((exactly ? things[index] == joined : things[index].name == joined.name) && claimed.insert(index).second)
                return index;
    return std::nullopt;
}

void keep_chariots(Campaign& campaign, const Scene& scene, Keeping keeping) {
    // From the last, so that splitting a squadron moves none that is still to come.
    std::map<std::size_t, int, std::greater<>> force_at;
    std::set<std::size_t> claimed;
    for (int force = 0; const Chariot& joined : scene.fight.forces->chariots) {
        if (const auto index = claim(campaign.chariots, joined, claimed))
            force_at[*index] = force;
        ++force;
    }
    for (const auto& [index, force] : force_at) {
        const Chariot before = campaign.chariots[index];
        std::vector<int> cars;
        for (const int car : scene.cars())
            if (scene.car(car).force == force && scene.car(car).copy < before.quantity &&
                after_fight(before, scene, car, keeping) != before)
                cars.push_back(car);
        if (before.quantity > 1 && !cars.empty())
            split_squadrons(campaign, {{index}});
        for (const int car : cars) {
            Chariot& own = campaign.chariots[index + static_cast<std::size_t>(scene.car(car).copy)];
            own = after_fight(own, scene, car, keeping);
        }
    }
}

} // namespace

void end_fight(Campaign& campaign, Keeping keeping) {
    const std::shared_ptr<const Fight> fight = std::exchange(campaign.fight, {}).position;
    if (!fight)
        return;
    const Cast cast(*fight->forces, rules_of(campaign));
    const Scene scene(*fight, cast);
    keep_chariots(campaign, scene, keeping);
    std::set<std::size_t> claimed;
    for (const int who : scene.fighters()) {
        const Fighter& one = scene.fighter(who);
        if (one.force != nobody || one.copy > 0)
            continue;
        if (const auto index =
                claim(campaign.roster.characters, fight->forces->foot[static_cast<std::size_t>(one.member)], claimed)) {
            CrewMember member = campaign.roster.characters[*index];
            std::vector<Item> no_cargo;
            keep_person(member, no_cargo, scene, who, keeping);
            campaign.roster.characters[*index] = std::get<Character>(member);
        }
    }
}

} // namespace chariot::fight
