#include "games/arena/combat.hpp"

#include "core/text.hpp"
#include "games/arena/harm.hpp"

namespace chariot::games::arena {
namespace {

constexpr int fumble_roll = 2;
constexpr int critical_roll = 12;

bool raised(const Position& position, int id) {
    return position[id].place == Place::wall;
}

bool in_reach(const Position& position, int attacker, int target) {
    const bool level = position.is_building(target) || raised(position, attacker) == raised(position, target);
    return level && gap(position.footprint(attacker), position.footprint(target)) <= terms().reach;
}

bool in_range(const Position& position, int attacker, int target) {
    const int range = position.model(attacker).range;
    return range > 0 && gap(position.footprint(attacker), position.footprint(target)) <= range &&
           (raised(position, attacker) || raised(position, target) ||
            !crosses_central_wall(position.spot(attacker), position.spot(target)));
}

bool may_target(const Position& position, int attacker, int target) {
    const Fighter& victim = position[target];
    if (position.is_building(target))
        return !victim.eliminated && !raised(position, attacker);
    if (position.model(target).side == position.mover() || (position.truce() && !victim.fair_game))
        return false;
    return victim.place == Place::floor || (victim.place == Place::wall && !position.is_building(attacker));
}

struct Aim {
    Quarter from = Quarter::front;
    Blow blow;
    /// On 2d6.
    int needed = 0;

    [[nodiscard]] bool hits(int roll) const { return roll == critical_roll || (roll != fumble_roll && roll >= needed); }
    [[nodiscard]] Blow blow_on(int roll) const {
        Blow dealt = blow;
        dealt.damage += roll == critical_roll ? 1 : 0;
        return dealt;
    }
};

Aim aim_of(const Position& position, const Choice& choice) {
    const int target = choice.a;
    const Quarter from = position.section_towards(choice.piece, target);
    const Quarter struck = position.section_towards(target, choice.piece);
    const Click& click = position.click(choice.piece, from);
    const bool covered = position.in_rubble(position.spot(target)) && !in_reach(position, choice.piece, target);
    const int defence = position.click(target, live_section(position, target, struck)).defence;
    return {from,
            {target, struck, click.damage, Cause::attack, position.mover()},
            defence + (covered ? terms().rubble_cover : 0) - click.attack};
}

bool breaks_truce(const Position& position, const Choice& choice) {
    return position.truce() && position[choice.piece].place == Place::riding && position.is_building(choice.a) &&
           !position[choice.piece].fair_game;
}

} // namespace

void add_attacks(const Position& position, int attacker, std::vector<Choice>& choices) {
    if (position[attacker].eliminated || position.click(attacker).demoralized)
        return;
    for (int target = 0; target < position.pieces(); ++target)
        if (may_target(position, attacker, target) &&
            (in_range(position, attacker, target) || in_reach(position, attacker, target)) &&
            may_act(position, attacker, position.section_towards(attacker, target)))
            choices.push_back(choice_of(Act::attack, attacker, target));
}

void attack(Position& position, const Choice& choice, Cup& cup, Log& log) {
    const int attacker = choice.piece;
    const int side = position.mover();
    const Aim aim = aim_of(position, choice);
    const int roll = cup.two_d6();
    const std::string_view result = roll == critical_roll ? "a critical hit"
                                    : roll == fumble_roll ? "a fumble"
                                    : aim.hits(roll)      ? "a hit"
                                                          : "a miss";
    log.say(aim.hits(roll) ? "hit" : "miss", side, "{} attacks {}, needs {} and rolls {}: {}.", position.name(attacker),
            position.name(choice.a), std::clamp(aim.needed, fumble_roll + 1, critical_roll), roll, result);
    if (breaks_truce(position, choice)) {
        position[attacker].fair_game = position[side].fair_game = true;
        log.say("fair-game", side, "The truce no longer covers {}.", position.name(side));
    }
    if (aim.hits(roll))
        harm(position, aim.blow_on(roll), cup, log);
    if (roll == fumble_roll)
        harm(position, {attacker, aim.from, 1}, cup, log);
    if (!position.is_building(attacker))
        tire(position, attacker, aim.from, cup, log);
}

Offer attack_offer(const Position& position, const Choice& choice) {
    const Aim aim = aim_of(position, choice);
    double hit = 0;
    double kill = 0;
    double through = 0;
    for (int roll = fumble_roll; roll <= critical_roll; ++roll) {
        const double chance = aim.hits(roll) ? (6 - std::abs(roll - 7)) / 36.0 : 0;
        hit += chance;
        if (!position.is_chariot(choice.a) &&
            clicks_dealt(position, aim.blow_on(roll)) >= position.clicks_left(choice.a))
            kill += chance;
        if (const auto needed = rider_roll(position, aim.blow_on(roll)))
            through += chance * (7 - *needed) / 6;
    }
    Offer offer{.label = fmt::format("{}: attack {}", position.name(choice.piece), position.name(choice.a)),
                .piece = choice.piece,
                .target = choice.a};
    if (position.is_chariot(choice.a))
        offer.label += fmt::format(" on the {}", section_name(aim.blow.section));
    offer.risks.push_back({"hits for " + counted(clicks_dealt(position, aim.blow), "click", "clicks"), hit});
    offer.futile = clicks_dealt(position, aim.blow) == 0 && through == 0;
    if (clicks_dealt(position, aim.blow) == 0)
        offer.risks.clear();
    if (kill > 0)
        offer.risks.push_back({"finishes it", kill});
    if (through > 0)
        offer.risks.push_back({"reaches the rider", through});
    offer.risks.push_back({"fumbles, taking a click", 1 / 36.0});
    if (would_push(position, choice.piece))
        offer.risks.push_back({"takes a click for pushing", 1});
    if (breaks_truce(position, choice))
        offer.risks.push_back({"loses the truce", 1});
    return offer;
}

} // namespace chariot::games::arena
