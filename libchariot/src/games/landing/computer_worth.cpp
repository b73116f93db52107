#include "games/landing/computer_worth.hpp"

#include "games/landing/missiles.hpp"
#include "games/landing/morale.hpp"
#include "games/landing/movement.hpp"
#include "games/landing/shock.hpp"

namespace chariot::games::landing {
namespace {

constexpr int hit_value = 100;
constexpr int rout_value = 300;
constexpr int loss_value = 700;
constexpr int chariot_value = 60;
constexpr int pinning_value = 80;
constexpr int hex_of_distance = 15;
constexpr int furthest_concern = 8;
/// For each band of beach and water between a cohort and dry land.
constexpr int wading_cost = 220;

// How much of a danger is heeded: an enemy beside the unit, one who could march up, and the catapults.
constexpr int contact_percent = 60;
constexpr int reach_percent = 25;
constexpr int fleet_percent = 15;

// The Britons' taste for harassing: a hit ripens a cohort for a flank attack, and a crew can drive off and recover.
constexpr int dash_percent = 300;
constexpr int reply_percent = 35;
constexpr int stopped_percent = 50;

Counter turned_to(const Battle& battle, Counter unit, Hex neighbour) {
    while (battle.shore().aspect(unit.hex, unit.facing, neighbour) != Aspect::front)
        unit.facing = (unit.facing + 1) % hex_sides;
    return unit;
}

// What an attack deals, less what it takes, on average.
int exchange_value(const Battle& battle, const Counter& attacker, const Counter& defender,
                   std::optional<Aspect> aspect = {}) {
    if (!defender.steady())
        return harm_of(battle, defender, 1);
    const Clash fight = clash(battle, attacker, defender, aspect);
    int total = 0;
    for (std::size_t roll = 0; roll < die_faces; ++roll)
        total +=
            harm_of(battle, defender, fight.defender_hits[roll]) - harm_of(battle, attacker, fight.attacker_hits[roll]);
    return total / die_faces;
}

// The hits of a unit's best attack from where it stands, if it has one worth making.
void add_pending(const Battle& battle, const Counter& attacker, auto& foes) {
    auto best = foes.end();
    int best_value = -hit_value;
    for (auto foe = foes.begin(); foe != foes.end(); ++foe)
        if (foe->counter->steady() && may_shock(battle, attacker, *foe->counter))
            if (const int value = exchange_value(battle, attacker, *foe->counter); value > best_value) {
                best = foe;
                best_value = value;
            }
    if (best != foes.end())
        std::ranges::transform(best->pending, clash(battle, attacker, *best->counter).defender_hits,
                               best->pending.begin(), std::plus());
}

} // namespace

int harm_so_far(const Counter& counter) {
    if (counter.card->tq == 0)
        return counter.steady() ? 0 : chariot_value;
    if (counter.steady())
        return counter.hits * hit_value;
    return counter.card->tq * hit_value + (counter.status == CounterState::lost ? loss_value : rout_value);
}

int harm_of(const Battle& battle, const Counter& counter, int hits) {
    if (!would_rout(counter, hits))
        return hits * hit_value;
    return counter.card->tq * hit_value + (rout_is_fatal(battle, counter) ? loss_value : rout_value) -
           harm_so_far(counter);
}

Scout::Scout(const Battle& battle, const Counter& unit) : battle_(battle), unit_(unit) {
    for (const Counter& other : battle.counters)
        if (other.opposes(unit))
            foes_.push_back({&other});
    for (const Counter& other : battle.counters)
        if (other.side() == unit.side() && other.id != unit.id && is_shock_unit(other))
            add_pending(battle, other, foes_);
}

bool Scout::catches(const Counter& unit, const Counter& enemy) const {
    return battle_.distance(unit, enemy) == 1 && (unit.hex == unit_.hex || !may_evade(battle_, enemy, unit));
}

int Scout::worth_of_hits(const Counter& target, int hits) const {
    const auto foe = std::ranges::find(foes_, target.id, [](const Foe& each) { return each.counter->id; });
    int total = 0;
    for (const int pending : foe->pending)
        total += harm_of(battle_, target, pending + hits) - harm_of(battle_, target, pending);
    return total / die_faces;
}

Scout::Opening Scout::opening(const Counter& unit, const Counter& target) const {
    if (!target.steady())
        return {harm_of(battle_, target, 1), 0, target.id, 0};
    const Clash fight = clash(battle_, unit, target);
    Opening found{.target = target.id};
    for (std::size_t roll = 0; roll < die_faces; ++roll) {
        found.value +=
            worth_of_hits(target, fight.defender_hits[roll]) - harm_of(battle_, unit, fight.attacker_hits[roll]);
        found.hits_taken += fight.attacker_hits[roll];
        found.survival -= would_rout(target, fight.defender_hits[roll]) ? 1 : 0;
    }
    found.value /= die_faces;
    found.hits_taken /= die_faces;
    return found;
}

// A unit that has moved is taken to turn to its best target, and the target to meet it if it can.
Scout::Opening Scout::best_opening(const Counter& unit) const {
    Opening best;
    const bool moved = unit.hex != unit_.hex;
    for (const Foe& foe : foes_) {
        const Counter& enemy = *foe.counter;
        if (!is_shock_unit(unit) || !catches(unit, enemy) || (!moved && !battle_.faces(unit, enemy)))
            continue;
        const bool met = moved && turns_to_meet(battle_, enemy, unit_);
        if (const Opening found = opening(unit, met ? turned_to(battle_, enemy, unit.hex) : enemy);
            found.value > best.value)
            best = found;
    }
    return best;
}

// An enemy who is held in front cannot turn, so a friend with an order to spare may take him in the flank.
int Scout::pin_value(const Counter& unit) const {
    if (unit.hex == unit_.hex || battle_.orders_left < 2)
        return 0;
    for (const Foe& foe : foes_) {
        const Counter& enemy = *foe.counter;
        if (!catches(unit, enemy) || !turns_to_meet(battle_, enemy, unit_))
            continue;
        for (const Counter& other : battle_.counters)
            if (other.side() == unit.side() && other.id != unit.id && other.in_field() && other.steady() &&
                !other.done.ordered && battle_.distance(other, enemy) <= battle_.allowance(other) &&
                !battle_.in_contact(other, other.hex))
                return pinning_value;
    }
    return 0;
}

int Scout::shock_danger(Counter unit, const Opening& attack) const {
    unit.hits = std::min(unit.hits + attack.hits_taken, unit.card->tq - 1);
    int worst = 0;
    for (const Foe& foe : foes_) {
        const Counter& enemy = *foe.counter;
        const int range = battle_.distance(unit, enemy);
        // A chariot withdraws from all but those who are already beside it.
        if (!is_shock_unit(enemy) || range > (unit.mounted() ? 1 : enemy.card->ma + 1))
            continue;
        const int survival = enemy.id == attack.target ? attack.survival : die_faces;
        const int value = exchange_value(battle_, enemy, unit, Aspect::front) * survival / die_faces;
        worst = std::max(worst, value * (range == 1 ? contact_percent : reach_percent) / 100);
    }
    return worst;
}

int Scout::fleet_danger(const Counter& unit) const {
    double hits = 0;
    for (const Counter& galley : battle_.counters)
        if (galley.is(Arm::galley))
            hits += shot_chance(battle_, galley, unit);
    return static_cast<int>(hits * harm_of(battle_, unit, 1)) * fleet_percent / 100;
}

int Scout::appeal(const Counter& unit) const {
    const Terrain ground = battle_.ground(unit);
    if (unit.is(Arm::galley))
        return -hit_value * (battle_.shore().row(unit.hex) + (ground == Terrain::deep ? 4 : 0));
    // Skirmishers shoot in safety from the decks, and cohorts are no use there.
    if (unit.is(Arm::skirmishers))
        return unit.aboard() ? 0 : -2 * hit_value;
    if (unit.aboard())
        return -12 * hit_value;

    int nearest = furthest_concern;
    for (const Foe& foe : foes_)
        nearest = std::min(nearest, battle_.distance(unit, *foe.counter));
    const Opening attack = best_opening(unit);
    const int depth = std::max(0, std::to_underlying(ground) - std::to_underlying(Terrain::woods));
    return attack.value + pin_value(unit) + (unit.mounted() ? chariot_value : 0) - shock_danger(unit, attack) -
           fleet_danger(unit) - hex_of_distance * std::max(nearest, battle_.charts->harassing_range) -
           (unit.side() == rome ? depth * wading_cost : 0);
}

int Scout::attack(const Counter& unit, const Counter& target) const {
    // Friends who each leave it to the other would never attack.
    return std::max(opening(unit, target).value, exchange_value(battle_, unit, target));
}

int Scout::volley(const Counter& unit, const Counter& target) const {
    const double chance = shot_chance(battle_, unit, target);
    return chance > 0 ? static_cast<int>(chance * worth_of_hits(target, 1)) : 0;
}

int Scout::dash(const Counter& crew, const Counter& target) const {
    const std::optional<Hex> hex = harassing_hex(battle_, crew, target);
    if (!hex)
        return 0;
    const DashOdds odds = dash_odds(battle_, crew, target, *hex);
    Counter stopped = crew;
    stopped.hex = *hex;
    stopped.carrier = nobody;
    const int reply = harm_of(battle_, crew, 1) * (would_rout(crew, 2) ? 100 : reply_percent) / 100;
    const int stranding = (appeal(crew) - appeal(stopped)) * stopped_percent / 100;
    return static_cast<int>(odds.hits * worth_of_hits(target, 1) * dash_percent / 100 - odds.is_hit * reply -
                            odds.stopped * stranding) -
           harm_of(battle_, crew, odds.cost);
}

int Scout::best_volley(const Counter& unit) const {
    int best = 0;
    for (const Foe& foe : foes_)
        if (catches(unit, *foe.counter))
            best = std::max(best, volley(unit, *foe.counter));
    return best;
}

int Scout::best_dash(const Counter& crew) const {
    int best = 0;
    for (const Foe& foe : foes_)
        best = std::max(best, dash(crew, *foe.counter));
    return best;
}

} // namespace chariot::games::landing
