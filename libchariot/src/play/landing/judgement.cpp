#include "play/landing/landing.hpp"
#include "play/landing/missiles.hpp"
#include "play/landing/morale.hpp"
#include "play/landing/movement.hpp"
#include "play/landing/shock.hpp"

// The computer's taste, not the rules. Everything is valued in hundredths of a hit.
namespace chariot::play::landing {
namespace {

constexpr int hit_value = 100;
constexpr int rout_value = 300;
constexpr int loss_value = 700;
constexpr int chariot_value = 60;
constexpr int victory_value = 100'000;
constexpr int least_worthwhile_gain = 10;
constexpr std::size_t shortlist_length = 3;

int harm_so_far(const Counter& counter) {
    if (counter.card->tq == 0)
        return counter.steady() ? 0 : chariot_value;
    if (counter.steady())
        return counter.hits * hit_value;
    return counter.card->tq * hit_value + (counter.status == Status::lost ? loss_value : rout_value);
}

int harm_of(const Battle& battle, const Counter& counter, Hex hex, int hits) {
    if (!would_rout(counter, hits))
        return hits * hit_value;
    const bool lost = !counter.steady() || is_sea(battle.shore().terrain(hex));
    return counter.card->tq * hit_value + (lost ? loss_value : rout_value) - harm_so_far(counter);
}

int exchange_value(const Battle& battle, const Counter& attacker, Hex from, const Counter& defender) {
    if (!defender.steady())
        return harm_of(battle, defender, defender.hex, 1);
    const Clash fight = clash(battle, attacker, from, defender);
    int total = 0;
    for (std::size_t roll = 0; roll < die_faces; ++roll)
        total += harm_of(battle, defender, defender.hex, fight.defender_hits[roll]) -
                 harm_of(battle, attacker, from, fight.attacker_hits[roll]);
    return total / die_faces;
}

/// Weighs the hexes that one unit might stand in.
class Scout {
public:
    Scout(const Battle& battle, const Counter& unit) : battle_(battle), unit_(unit) {
        for (const Counter& other : battle.counters)
            if (other.opposes(unit))
                enemies_.push_back(&other);
    }

    [[nodiscard]] int as_it_stands() const { return appeal(unit_.hex, unit_.facing, unit_.carrier != nobody); }
    [[nodiscard]] int after_moving(Hex hex) const { return appeal(hex, std::nullopt, unit_.mounted()); }
    [[nodiscard]] int on_foot(Hex hex) const { return appeal(hex, std::nullopt, false); }
    [[nodiscard]] int turned(int facing) const { return appeal(unit_.hex, facing, unit_.mounted()); }

private:
    // With no facing given, the unit is taken to turn to its best target.
    [[nodiscard]] int best_attack(Hex hex, std::optional<int> facing) const {
        int best = 0;
        const Shore& shore = battle_.shore();
        for (const Counter* enemy : enemies_) {
            if (shore.distance(hex, enemy->hex) != 1 ||
                (facing && shore.aspect(hex, *facing, enemy->hex) != Aspect::front))
                continue;
            Counter met = *enemy;
            if (hex != unit_.hex && turns_to_meet(battle_, met, unit_))
                while (shore.aspect(met.hex, met.facing, hex) != Aspect::front)
                    met.facing = (met.facing + 1) % hex_sides;
            best = std::max(best, exchange_value(battle_, unit_, hex, met));
        }
        return best;
    }

    [[nodiscard]] int best_leap(Hex hex) const {
        int best = 0;
        for (const Hex next : battle_.shore().around(hex))
            if (next != off_map && battle_.vacant(next))
                best = std::max(best, best_attack(next, std::nullopt));
        return best;
    }

    [[nodiscard]] int appeal(Hex hex, std::optional<int> facing, bool carried) const {
        const Shore& shore = battle_.shore();
        const Terrain terrain = shore.terrain(hex);
        if (unit_.is(Arm::galley))
            return terrain == Terrain::deep ? -400 - 100 * shore.row(hex) : -100 * shore.row(hex);
        if (unit_.is(Arm::skirmishers))
            return carried ? 0 : -200;
        if (carried && unit_.side() == rome)
            return -1000;
        int nearest = 8;
        for (const Counter* enemy : enemies_)
            nearest = std::min(nearest, shore.distance(hex, enemy->hex));
        // Worn troops, and crews in any state, keep their distance unless they see an opening.
        const bool wary = unit_.is(Arm::crew) || would_rout(unit_, 2);
        int value = wary ? -15 * std::abs(nearest - 2) - (nearest == 1 ? 100 : 0) : -15 * nearest;
        if (carried)
            return value + chariot_value + (nearest <= 2 ? best_leap(hex) / 2 : 0);
        if (nearest == 1 && !unit_.done.shocked)
            value += best_attack(hex, facing);
        const int depth = std::max(0, std::to_underlying(terrain) - std::to_underlying(Terrain::woods));
        return value - depth * (unit_.side() == rome ? 220 : 60);
    }

    const Battle& battle_;
    const Counter& unit_;
    std::vector<const Counter*> enemies_;
};

int volley_gain(const Battle& battle, const Counter& target, double chance) {
    return static_cast<int>(chance * harm_of(battle, target, target.hex, 1));
}

int flag_gain(const Battle& battle, const Counter& galley) {
    const auto has_cohorts = [&](const Counter& ship) {
        return std::ranges::any_of(
            battle.counters, [&](const Counter& unit) { return unit.carrier == ship.id && unit.is(Arm::cohort); });
    };
    const bool needed_here = std::ranges::any_of(
        battle.counters, [&](const Counter& ship) { return has_cohorts(ship) && battle.in_command(ship); });
    return has_cohorts(galley) && !needed_here ? 300 : 0;
}

// What any choice but a move promises.
int promise_of(const Battle& battle, const Choice& choice, const Scout& scout, int standing) {
    const Counter& unit = battle[choice.piece];
    switch (act_of(choice)) {
    case Act::face:
        return scout.turned(choice.a) - standing;
    case Act::shoot:
        return volley_gain(battle, battle[choice.a],
                           faces_up_to(shot_number(battle, unit, battle[choice.a]).value_or(-1)) / double{die_faces});
    case Act::mount:
        return chariot_value;
    case Act::dismount: {
        Order order = order_for(battle, choice);
        order.on_foot = true;
        return scout.on_foot(choice.a) - standing - harm_of(battle, unit, choice.a, hits_owed(battle, order));
    }
    case Act::harass: {
        const Counter& target = battle[choice.a];
        const DashOdds odds = dash_odds(battle, unit, target, harassing_hex(battle, unit, target).value_or(unit.hex));
        // A fresh crew can drive off and recover, which its target cannot.
        return volley_gain(battle, target, odds.hits) -
               volley_gain(battle, unit, odds.is_hit) / (would_rout(unit, 2) ? 1 : 3) -
               static_cast<int>(odds.stopped * chariot_value) - harm_of(battle, unit, unit.hex, odds.cost);
    }
    case Act::recover:
        return std::min(unit.hits, battle.charts->recovered_hits) * hit_value *
               faces_up_to(recovery_number(unit).value_or(die_faces)) / die_faces;
    case Act::rally:
        return loss_value * faces_up_to(rally_number(battle, unit)) / die_faces;
    case Act::shift_flag:
        return flag_gain(battle, unit);
    case Act::withdraw:
        return hit_value + battle.shore().distance(choice.a, battle[battle.order.unit].hex);
    case Act::shock:
        return exchange_value(battle, unit, unit.hex, battle[choice.a]);
    default:
        // The catapults are left to pick their own targets when the orders end.
        return 0;
    }
}

struct Prospect {
    int gain = 0;
    Choice choice{};
};

// The best of one unit's choices. What the present order still allows comes before any new one.
Prospect best_prospect(const Battle& battle, std::span<const Choice> choices) {
    const Counter& unit = battle[choices.front().piece];
    const Scout scout(battle, unit);
    const int standing = scout.as_it_stands();
    std::array<std::optional<Routes>, 2> routes;
    Prospect best;
    for (const Choice& choice : choices) {
        int gain = 0;
        if (act_of(choice) == Act::move) {
            const Order order = order_for(battle, choice);
            std::optional<Routes>& known = routes[takes_order(choice) ? 1 : 0];
            if (!known)
                known.emplace(battle, unit, mp_left(battle, unit, order));
            const Routes::Way& way = known->way(choice.a);
            gain = scout.after_moving(choice.a) - standing - way.cost -
                   harm_of(battle, unit, choice.a, move_hits(battle, order, way));
            if (unit.is(Arm::galley))
                gain -= std::abs(battle.shore().distance(choice.a, battle[battle.flagship].hex) -
                                 battle.distance(unit, battle[battle.flagship]));
        } else {
            gain = promise_of(battle, choice, scout, standing);
        }
        if (gain >= least_worthwhile_gain && battle.stage == Stage::orders && !takes_order(choice))
            gain += victory_value;
        if (gain > best.gain)
            best = {gain, choice};
    }
    return best;
}

} // namespace

int Landing::score(int side) const {
    if (const auto end = outcome(); end && end->winner != nobody)
        return end->winner == side ? victory_value : -victory_value;
    int total = 0;
    for (const Counter& counter : battle_.counters) {
        total += counter.side() == side ? -harm_so_far(counter) : harm_so_far(counter);
        if (counter.side() == side && counter.steady() && !counter.is(Arm::chariot))
            total += Scout(battle_, counter).as_it_stands();
    }
    return total;
}

std::vector<Choice> Landing::shortlist() const {
    const std::vector<Choice> all = choices();
    std::vector<Prospect> prospects;
    // The first choice is always to do nothing, and the rest come unit by unit.
    for (auto first = all.begin() + (all.empty() ? 0 : 1); first != all.end();) {
        const auto last =
            std::find_if(first, all.end(), [&](const Choice& each) { return each.piece != first->piece; });
        if (const Prospect best = best_prospect(battle_, {first, last}); best.gain >= least_worthwhile_gain)
            prospects.push_back(best);
        first = last;
    }
    if (prospects.empty())
        return {all.begin(), all.begin() + (all.empty() ? 0 : 1)};
    std::ranges::stable_sort(prospects, std::greater(), &Prospect::gain);
    std::vector<Choice> best;
    for (const Prospect& prospect : prospects)
        if (best.size() < shortlist_length && 4 * prospect.gain >= 3 * prospects.front().gain)
            best.push_back(prospect.choice);
    return best;
}

} // namespace chariot::play::landing
