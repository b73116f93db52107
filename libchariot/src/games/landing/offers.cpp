#include "core/text.hpp"
#include "games/landing/landing.hpp"
#include "games/landing/missiles.hpp"
#include "games/landing/morale.hpp"
#include "games/landing/movement.hpp"
#include "games/landing/shock.hpp"

namespace chariot::games::landing {
namespace {

void add_risk(Offer& offer, std::string what, double chance) {
    if (chance > 0)
        offer.risks.push_back({std::move(what), chance});
}

std::string downfall(const Battle& battle, const Counter& counter) {
    return counter.name() + (rout_is_fatal(battle, counter) ? " is lost" : " routs");
}

// The hits that are certain on the way to a hex, and the fleet's shots at a Briton who ends there.
void add_arrival(Offer& offer, const Battle& battle, const Choice& choice, Hex hex, int hits) {
    Counter arrived = battle[choice.piece];
    arrived.hex = hex;
    if (hits > 0)
        offer.label += " for " + counted(hits, "hit", "hits");
    if (would_rout(arrived, hits))
        add_risk(offer, downfall(battle, arrived), 1);
    if (battle.side != britain || order_for(battle, choice).drew_fire)
        return;
    double missed = 1;
    for (const Counter& shooter : battle.counters)
        if (shooter.done.free_shots > 0)
            missed *= 1 - shot_chance(battle, shooter, arrived);
    add_risk(offer, "is hit from the ships", 1 - missed);
}

void aim_at_hex(Offer& offer, const Battle& battle, const Counter& unit, Hex hex, std::string_view verb) {
    offer.label = fmt::format("{}: {} {}", unit.name(), verb, battle.shore().name(hex));
    offer.to = battle.shore().centre(hex);
    offer.facing = degrees(battle.best_facing(unit, hex));
}

void describe_move(Offer& offer, const Battle& battle, const Choice& choice) {
    const Counter& unit = battle[choice.piece];
    const Order order = order_for(battle, choice);
    const Routes routes(battle, unit, mp_left(battle, unit, order));
    std::string_view verb = unit.mounted() ? "drive to" : "move to";
    if (unit.aboard() || unit.is(Arm::galley))
        verb = unit.aboard() ? "debark to" : "row to";
    aim_at_hex(offer, battle, unit, choice.a, verb);
    offer.path.push_back(battle.shore().centre(unit.hex));
    for (const Hex hex : routes.path(choice.a))
        offer.path.push_back(battle.shore().centre(hex));
    add_arrival(offer, battle, choice, choice.a, move_hits(battle, order, routes.way(choice.a)));
}

void describe_shot(Offer& offer, const Battle& battle, const Counter& unit, const Counter& target) {
    const double chance = shot_chance(battle, unit, target);
    offer.label = fmt::format("{}: {} at {}", unit.name(),
                              unit.card->missile == Missile::javelin ? "throw javelins" : "shoot", target.name());
    offer.target = target.id;
    add_risk(offer, "hits", chance);
    add_risk(offer, downfall(battle, target), would_rout(target, 1) ? chance : 0);
    add_risk(offer, unit.ammo == Ammo::low ? "runs out of missiles" : "runs low on missiles",
             1 - chance_up_to(low_number(battle, unit) - 1));
}

void describe_dash(Offer& offer, const Battle& battle, const Choice& choice) {
    const Counter& crew = battle[choice.piece];
    const Counter& target = battle[choice.a];
    const DashOdds odds = dash_odds(battle, crew, target, harassing_hex(battle, crew, target).value_or(crew.hex));
    offer.label = fmt::format("{}: harass {}", crew.name(), target.name());
    offer.target = target.id;
    add_risk(offer, "hits", odds.hits);
    add_risk(offer, "is hit in return", odds.is_hit);
    add_risk(offer, crew.mounted() ? "is stopped and loses its chariot" : "is stopped", odds.stopped);
    add_arrival(offer, battle, choice, crew.hex, odds.cost);
}

void describe_shock(Offer& offer, const Battle& battle, const Counter& attacker, const Counter& defender) {
    offer.target = defender.id;
    if (!defender.steady()) {
        offer.label = fmt::format("{}: fall on {}", attacker.name(), defender.name());
        add_risk(offer, downfall(battle, defender), 1);
        return;
    }
    const Clash fight = clash(battle, attacker, defender);
    offer.label = fmt::format("{}: attack the {} of {}", attacker.name(), aspect_name(fight.aspect), defender.name());
    for (const auto& [unit, hits] : {std::pair(&defender, fight.defender_hits), {&attacker, fight.attacker_hits}}) {
        const Counter& struck = *unit;
        const auto routs = std::ranges::count_if(hits, [&](int each) { return would_rout(struck, each); });
        const auto [least, most] = std::ranges::minmax(hits);
        add_risk(offer,
                 fmt::format("{} takes {}{}", struck.name(), least == most ? "" : fmt::format("{} to ", least),
                             counted(most, "hit", "hits")),
                 1);
        add_risk(offer, downfall(battle, struck), static_cast<double>(routs) / die_faces);
    }
}

std::string_view compass_point(int facing) {
    constexpr auto points =
        std::to_array<std::string_view>({"south-east", "south", "south-west", "north-west", "north", "north-east"});
    return points[static_cast<std::size_t>(facing)];
}

} // namespace

Offer Landing::offer(const Choice& choice) const {
    const Counter& unit = battle_[choice.piece];
    // Troops aboard have no counter on the board, so their galley is clicked for them.
    Offer offer{.label = unit.name() + ": ", .piece = unit.aboard() ? unit.carrier : unit.id};
    switch (act_of(choice)) {
    case Act::end:
        return {.label = battle_.stage == Stage::orders ? "End the orders" : "Make no more attacks", .passes = true};
    case Act::move:
        describe_move(offer, battle_, choice);
        break;
    case Act::face:
        offer.label += fmt::format("face {}", compass_point(choice.a));
        offer.to = battle_.shore().centre(unit.hex);
        offer.facing = degrees(choice.a);
        break;
    case Act::shoot:
    case Act::catapult:
        describe_shot(offer, battle_, unit, battle_[choice.a]);
        break;
    case Act::mount:
        offer.label += "mount " + battle_[choice.a].name();
        offer.target = choice.a;
        break;
    case Act::dismount: {
        Order order = order_for(battle_, choice);
        order.on_foot = true;
        aim_at_hex(offer, battle_, unit, choice.a, "dismount into");
        add_arrival(offer, battle_, choice, choice.a, hits_owed(battle_, order));
        break;
    }
    case Act::harass:
        describe_dash(offer, battle_, choice);
        break;
    case Act::recover:
        offer.label += "recover";
        add_risk(offer, "recovers", chance_up_to(recovery_number(unit).value_or(die_faces)));
        add_arrival(offer, battle_, choice, unit.hex, 0);
        break;
    case Act::rally:
        offer.label += "rally";
        add_risk(offer, "rallies", chance_up_to(rally_number(battle_, unit)));
        add_arrival(offer, battle_, choice, unit.hex, 0);
        break;
    case Act::shift_flag:
        offer.label += fmt::format("take {} aboard", battle_.charts->army(rome).leader);
        break;
    case Act::withdraw:
        aim_at_hex(offer, battle_, unit, choice.a, "withdraw to");
        break;
    case Act::stand:
        offer.label += "stand";
        offer.passes = true;
        break;
    case Act::shock:
        describe_shock(offer, battle_, unit, battle_[choice.a]);
        break;
    }
    if (battle_.stage == Stage::orders && !takes_order(choice))
        offer.label += act_of(choice) == Act::catapult ? " (no order)" : " (same order)";
    return offer;
}

} // namespace chariot::games::landing
