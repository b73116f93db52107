#include "games/road/combat.hpp"

#include "core/text.hpp"

namespace chariot::games::road {
namespace {

bool must_test_fear(const Car& rammer, const Car& target) {
    return rammer.causes_fear && !target.ignores_fear;
}

/// Whether a crew gets its blows in, given what the other crew would do to it.
bool lives_to_strike(const Car& car, const Car& enemy, int wounds, int enemy_blows) {
    return car.initiative >= enemy.initiative || enemy_blows < wounds;
}

int strike(const Car& car, int needed, const Car& enemy, Cup& cup, Log& log) {
    int hits = 0;
    for (int attack = 0; attack < car.attacks; ++attack) {
        bool hit = cup.d6() >= needed;
        if (!hit && car.hates)
            hit = cup.d6() >= needed;
        hits += hit ? 1 : 0;
    }
    const int wounds = roll_wounds(hits, car.crew_strength, enemy, cup);
    log.say("blows", car.side, "The crew of {} make {} at {}+{}: {}, {}.", car.name,
            counted(car.attacks, "attack", "attacks"), needed, car.hates ? ", re-rolling misses" : "",
            counted(hits, "hit", "hits"), counted(wounds, "wound", "wounds"));
    return wounds;
}

double d6_chance(int needed) {
    return std::clamp(7 - needed, 0, 6) / 6.0;
}

double leadership_chance(int leadership) {
    int ways = 0;
    for (int first = 1; first <= 6; ++first)
        ways += std::clamp(leadership - first, 0, 6);
    return ways / 36.0;
}

/// The chance of each number of successes, with those past `most` counted as `most`.
std::vector<double> successes(int tries, double chance, int most) {
    std::vector<double> spread(static_cast<std::size_t>(std::min(tries, most)) + 1);
    spread[0] = 1;
    for (; tries > 0; --tries)
        for (std::size_t count = spread.size() - 1; count > 0; --count) {
            spread[count] += spread[count - 1] * chance;
            spread[count - 1] *= 1 - chance;
        }
    return spread;
}

std::vector<double> blow_chances(const Car& car, int needed, Fighter enemy) {
    const double miss = 1 - d6_chance(needed);
    return successes(car.attacks, (1 - (car.hates ? miss * miss : miss)) * wound_chance(car.crew_strength, enemy.car),
                     enemy.wounds);
}

void add_clashes(std::vector<std::pair<Clash, double>>& clashes, Fighter rammer, Fighter target, int skill,
                 double weight) {
    const Car& ram = rammer.car;
    for (int impact = -1;
         const double of_impact : successes(ram.impact_hits, wound_chance(ram.strength, target.car), target.wounds)) {
        const int left = target.wounds - ++impact;
        if (left == 0) {
            clashes.emplace_back(Clash{impact, 0}, weight * of_impact);
            continue;
        }
        const std::vector<double> replies = blow_chances(target.car, to_hit(skill, ram.weapon_skill), rammer);
        for (int dealt = 0;
             const double of_dealt : blow_chances(ram, to_hit(ram.weapon_skill, skill), {target.car, left})) {
            for (int taken = 0; const double of_taken : replies) {
                const Clash clash{impact + (lives_to_strike(ram, target.car, rammer.wounds, taken) ? dealt : 0),
                                  lives_to_strike(target.car, ram, left, dealt) ? taken : 0};
                clashes.emplace_back(clash, weight * of_impact * of_dealt * of_taken);
                ++taken;
            }
            ++dealt;
        }
    }
}

} // namespace

int to_hit(int skill, int against) {
    if (skill > against)
        return 3;
    return against > 2 * skill ? 5 : 4;
}

int to_wound(int strength, int toughness) {
    return std::clamp(4 + toughness - strength, 2, 6);
}

int to_save(int save, int strength) {
    return std::max(2, save + std::max(0, strength - 3));
}

int roll_wounds(int hits, int strength, const Car& victim, Cup& cup) {
    const int save = to_save(victim.save, strength);
    int wounds = 0;
    for (; hits > 0; --hits)
        if (cup.d6() >= to_wound(strength, victim.toughness) && (save > 6 || cup.d6() < save))
            ++wounds;
    return wounds;
}

double wound_chance(int strength, const Car& victim) {
    return d6_chance(to_wound(strength, victim.toughness)) * (1 - d6_chance(to_save(victim.save, strength)));
}

Clash fight(const Card& card, Fighter rammer, Fighter target, Cup& cup, Log& log) {
    const Car& ram = rammer.car;
    int skill = target.car.weapon_skill;
    if (must_test_fear(ram, target.car)) {
        const int roll = cup.two_d6();
        const bool afraid = roll > target.car.leadership;
        skill = afraid ? card.afraid_skill : skill;
        log.say(afraid ? "afraid" : "unafraid", target.car.side,
                "{} tests for fear, {} against {}, and fights at WS {}.", target.car.name, roll, target.car.leadership,
                skill);
    }
    const int impact = roll_wounds(ram.impact_hits, ram.strength, target.car, cup);
    log.say("impact", ram.side, "{} strikes {} with {} at Strength {}: {}.", ram.name, target.car.name,
            counted(ram.impact_hits, "impact hit", "impact hits"), ram.strength, counted(impact, "wound", "wounds"));
    const int left = target.wounds - impact;
    if (left <= 0)
        return {target.wounds, 0};

    const bool rammer_first = ram.initiative >= target.car.initiative;
    const auto rammer_blows = [&] { return strike(ram, to_hit(ram.weapon_skill, skill), target.car, cup, log); };
    int dealt = rammer_first ? rammer_blows() : 0;
    const int taken = lives_to_strike(target.car, ram, left, dealt)
                          ? strike(target.car, to_hit(skill, ram.weapon_skill), ram, cup, log)
                          : 0;
    if (!rammer_first && lives_to_strike(ram, target.car, rammer.wounds, taken))
        dealt = rammer_blows();
    return {std::min(impact + dealt, target.wounds), std::min(taken, rammer.wounds)};
}

std::vector<std::pair<Clash, double>> clash_chances(const Card& card, Fighter rammer, Fighter target) {
    const double steady = must_test_fear(rammer.car, target.car) ? leadership_chance(target.car.leadership) : 1;
    std::vector<std::pair<Clash, double>> clashes;
    add_clashes(clashes, rammer, target, target.car.weapon_skill, steady);
    if (steady < 1)
        add_clashes(clashes, rammer, target, card.afraid_skill, 1 - steady);
    return clashes;
}

} // namespace chariot::games::road
