#include "games/landing/missiles.hpp"

#include "core/text.hpp"
#include "games/landing/morale.hpp"
#include "games/landing/movement.hpp"

namespace chariot::games::landing {
namespace {

int missile_modifier(const Battle& battle, const Counter& target) {
    const Charts& charts = *battle.charts;
    const Terrain ground = battle.ground(target);
    return (target.is(Arm::skirmishers) ? charts.skirmisher_modifier : 0) +
           (ground == Terrain::woods ? charts.woods_modifier : 0) +
           (ground == Terrain::moderate ? charts.wader_modifier : 0);
}

std::string_view volley_verb(Missile missile) {
    constexpr auto verbs = std::to_array<std::string_view>({"throws", "shoots", "slings", "fires its catapult"});
    return verbs[std::to_underlying(missile)];
}

} // namespace

std::optional<int> shot_number(const Battle& battle, const Counter& shooter, const Counter& target) {
    if (!shooter.card->missile || !target.opposes(shooter) || !shooter.steady() || shooter.ammo == Ammo::none ||
        (shooter.in_field() && is_sea(battle.ground(shooter))))
        return std::nullopt;
    const std::vector<int>& numbers = battle.charts->weapon(*shooter.card->missile).numbers;
    const int range = battle.distance(shooter, target);
    if (range > std::ssize(numbers) || (range > 1 && battle.in_contact(target, target.hex)))
        return std::nullopt;
    const int number = numbers[static_cast<std::size_t>(range - 1)] - missile_modifier(battle, target);
    return number >= 0 ? std::optional(number) : std::nullopt;
}

double shot_chance(const Battle& battle, const Counter& shooter, const Counter& target) {
    return chance_up_to(shot_number(battle, shooter, target).value_or(-1));
}

int low_number(const Battle& battle, const Counter& shooter) {
    if (shooter.mounted() || !shooter.card->missile)
        return die_faces;
    return shooter.ammo == Ammo::low ? 0 : battle.charts->weapon(*shooter.card->missile).low_on;
}

void shoot(Play play, Counter& shooter, Counter& target) {
    const auto number = shot_number(play.battle, shooter, target);
    if (!number)
        return;
    const int roll = play.cup.d10();
    const bool hit = roll <= *number;
    play.log.say(hit ? "hit" : "miss", shooter.side(), "{} {} at {} and {}: {}, needing {} or less.", shooter.name(),
                 volley_verb(*shooter.card->missile), target.name(), hit ? "hits" : "misses", roll, *number);
    if (roll >= low_number(play.battle, shooter)) {
        shooter.ammo = shooter.ammo == Ammo::full ? Ammo::low : Ammo::none;
        play.log.say("ammo", shooter.side(), "{} has {} left.", shooter.name(),
                     shooter.ammo == Ammo::low ? "one volley" : "no missiles");
    }
    take_hits(play, target, hit ? 1 : 0);
}

void free_shot(Play play, Counter& shooter, Counter& target) {
    --shooter.done.free_shots;
    shoot(play, shooter, target);
}

void fleet_reacts(Play play, Counter& target) {
    if (play.battle.order.drew_fire)
        return;
    for (Counter& shooter : play.battle.counters)
        if (shooter.done.free_shots > 0 && shot_number(play.battle, shooter, target)) {
            play.battle.order.drew_fire = true;
            free_shot(play, shooter, target);
        }
}

void fleet_shoots(Play play) {
    Battle& battle = play.battle;
    for (Counter& galley : battle.counters)
        while (galley.is(Arm::galley) && galley.done.free_shots > 0 && !battle.broken(britain)) {
            const auto target = std::ranges::max_element(battle.counters, {}, [&](const Counter& each) {
                return std::pair(shot_number(battle, galley, each).value_or(-1), each.hits - each.card->tq);
            });
            free_shot(play, galley, *target);
        }
}

std::optional<Hex> harassing_hex(const Battle& battle, const Counter& crew, const Counter& target) {
    if (!crew.is(Arm::crew) || !target.opposes(crew) || crew.ammo == Ammo::none ||
        battle.distance(crew, target) != battle.charts->harassing_range ||
        battle.allowance(target) > battle.allowance(crew) || battle.controlled(crew, crew.hex) ||
        mp_left(battle, crew, new_order(crew)) == 0)
        return std::nullopt;
    const Shore& shore = battle.shore();
    std::optional<Hex> best;
    for (const Hex hex : shore.around(crew.hex))
        if (hex != off_map && shore.distance(hex, target.hex) == 1 && battle.vacant(hex) &&
            may_enter(crew, shore.terrain(hex)) && !is_sea(shore.terrain(hex)) &&
            (!best || shore.terrain(hex) < shore.terrain(*best)))
            best = hex;
    return best;
}

int stoppage_number(const Battle& battle, const Counter& crew, const Counter& target) {
    return battle.charts->stoppage - (crew.mounted() ? 0 : target.card->tq - crew.card->tq);
}

void harass(Play play, Counter& crew, Counter& target) {
    Battle& battle = play.battle;
    const Hex home = crew.hex;
    const Hex dash = harassing_hex(battle, crew, target).value_or(home);
    const int cost = entry_hits(*battle.charts, crew, battle.shore().terrain(dash), false) + note_move(battle, crew);
    play.log.say("harass", britain, "{} dashes in to harass {}{}.", crew.name(), target.name(), at_a_cost(cost));
    battle.place(crew, dash, battle.best_facing(crew, dash));
    take_hits(play, crew, cost);
    shoot(play, crew, target);
    if (crew.steady())
        shoot(play, target, crew);
    if (!crew.steady())
        return;
    if (target.steady()) {
        const int number = stoppage_number(battle, crew, target);
        if (const int roll = play.cup.d10(); roll >= number) {
            play.log.say("stopped", britain, "{} stops {}: {}, needing {} or more.{}", target.name(), crew.name(), roll,
                         number, crew.mounted() ? " The chariot is destroyed." : "");
            if (crew.mounted())
                eliminate(battle, battle[std::exchange(crew.carrier, nobody)]);
            return;
        }
    }
    // A target that routs may have run into the hex that the crew came from.
    if (battle.vacant(home))
        battle.place(crew, home, battle.best_facing(crew, home));
    play.log.say("dispersal", britain, "{} gets clear.", crew.name());
}

DashOdds dash_odds(const Battle& battle, const Counter& crew, const Counter& target, Hex dash) {
    Counter dashed = crew;
    dashed.hex = dash;
    DashOdds odds;
    odds.cost = move_hits(battle, new_order(crew),
                          {.hits = entry_hits(*battle.charts, crew, battle.shore().terrain(dash), false)});
    if (would_rout(crew, odds.cost))
        return odds;
    odds.hits = shot_chance(battle, dashed, target);
    const double stands = !target.steady() ? 0 : 1 - (would_rout(target, 1) ? odds.hits : 0);
    odds.is_hit = stands * shot_chance(battle, target, dashed);
    odds.stopped = (stands - (would_rout(crew, odds.cost + 1) ? odds.is_hit : 0)) *
                   (1 - chance_up_to(stoppage_number(battle, crew, target) - 1));
    return odds;
}

} // namespace chariot::games::landing
