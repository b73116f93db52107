#include "games/landing/morale.hpp"

#include "games/landing/routes.hpp"

namespace chariot::games::landing {
namespace {

const Counter* nearest_transport(const Battle& battle, const Counter& router) {
    const Counter* nearest = nullptr;
    for (const Counter& galley : battle.counters)
        if (galley.card->berths > 0 &&
            (nearest == nullptr || battle.distance(router, galley) < battle.distance(router, *nearest)))
            nearest = &galley;
    return nearest;
}

void flee(Play play, Counter& router, int budget, Gait gait) {
    Battle& battle = play.battle;
    const Shore& shore = battle.shore();
    const Counter* const transport = router.side() == rome ? nearest_transport(battle, router) : nullptr;
    const auto to_go = [&](Hex hex) {
        return transport != nullptr ? shore.distance(hex, transport->hex) : shore.row(hex) + 1;
    };
    const Routes routes(battle, router, budget, gait);
    // The last step, up the ship's side or off the map, counts as one.
    bool escapes = to_go(router.hex) == 1;
    for (Hex hex = 0; hex < shore.size() && !escapes; ++hex)
        escapes = routes.reaches(hex) && routes.way(hex).cost < budget && to_go(hex) == 1;
    if (escapes) {
        if (transport != nullptr)
            play.log.say("embarked", rome, "{} scrambles aboard {}, past rallying.", router.name(), transport->name());
        else
            play.log.say("fled", router.side(), "{} flees inland and is gone.", router.name());
        eliminate(battle, router);
        return;
    }
    const auto best = std::ranges::min_element(routes.ends(), {}, [&](Hex hex) {
        return std::tuple(to_go(hex), battle.in_contact(router, hex),
                          std::abs(shore.ahead(router.hex, 0, hex) - shore.ahead(router.hex, 2, hex)));
    });
    if (best == routes.ends().end() || to_go(*best) >= to_go(router.hex)) {
        play.log.say("cut-off", router.side(), "{} has nowhere to run, and is lost.", router.name());
        eliminate(battle, router);
        return;
    }
    battle.place(router, *best, router.side() == rome ? facing_south : facing_north);
    play.log.say("flight", router.side(), "{} flees to {}.", router.name(), shore.name(*best));
}

} // namespace

bool would_rout(const Counter& counter, int hits) {
    return hits > 0 && counter.hits + hits >= counter.card->tq;
}

bool rout_is_fatal(const Battle& battle, const Counter& counter) {
    return !counter.steady() || is_sea(battle.ground(counter));
}

void eliminate(Battle& battle, Counter& counter) {
    battle.place(counter, off_map, counter.facing);
    if (counter.mounted())
        battle[counter.carrier].status = CounterState::lost;
    counter.status = CounterState::lost;
    counter.carrier = nobody;
}

void take_hits(Play play, Counter& counter, int hits) {
    if (!would_rout(counter, hits)) {
        counter.hits += hits;
        return;
    }
    counter.hits = counter.card->tq;
    if (!counter.steady()) {
        play.log.say("scattered", counter.side(), "{} is scattered as it runs, and is lost.", counter.name());
        eliminate(play.battle, counter);
    } else if (is_sea(play.battle.ground(counter))) {
        play.log.say("drowned", counter.side(), "{} routs in the sea, and is lost.", counter.name());
        eliminate(play.battle, counter);
    } else {
        play.log.say("rout", counter.side(), "{} routs.", counter.name());
        counter.status = CounterState::routed;
        counter.done.broke = true;
        flee(play, counter, play.battle.charts->rout_hexes, Gait::bolt);
    }
}

void routers_flee(Play play) {
    for (Counter& counter : play.battle.counters)
        if (counter.side() == play.battle.side && counter.status == CounterState::routed && !counter.done.broke)
            flee(play, counter, play.battle.allowance(counter), Gait::flight);
}

bool may_recover(const Battle& battle, const Counter& counter) {
    return counter.steady() && counter.hits > 0 && !counter.done.ordered && !is_sea(battle.ground(counter)) &&
           !battle.in_contact(counter, counter.hex);
}

std::optional<int> recovery_number(const Counter& counter) {
    return counter.side() == britain ? std::optional(counter.card->tq) : std::nullopt;
}

void recover(Play play, Counter& counter) {
    counter.done.finished = true;
    if (const auto number = recovery_number(counter))
        if (const int roll = play.cup.d10(); roll > *number) {
            play.log.say("wasted", counter.side(), "{} will not re-form: {} is over its TQ of {}. The order is wasted.",
                         counter.name(), roll, *number);
            return;
        }
    counter.hits = std::max(0, counter.hits - play.battle.charts->recovered_hits);
    play.log.say("recovery", counter.side(), "{} recovers, to {} of {} hits.", counter.name(), counter.hits,
                 counter.card->tq);
}

bool may_rally(const Battle& battle, const Counter& counter) {
    return counter.status == CounterState::routed && !counter.done.finished && !battle.in_contact(counter, counter.hex);
}

int rally_number(const Battle& battle, const Counter& counter) {
    return battle.charts->army(counter.side()).initiative + battle.charts->rally_bonus;
}

void rally(Play play, Counter& counter) {
    counter.done.finished = true;
    const int number = rally_number(play.battle, counter);
    const int roll = play.cup.d10();
    if (roll > number) {
        play.log.say("no-rally", counter.side(), "{} runs on: {} is over {}.", counter.name(), roll, number);
        return;
    }
    counter.status = CounterState::steady;
    counter.hits = counter.card->tq * play.battle.charts->rallied_percent / 100;
    play.battle.place(counter, counter.hex, play.battle.best_facing(counter, counter.hex));
    play.log.say("rally", counter.side(), "{} rallies on a roll of {}.", counter.name(), roll);
}

} // namespace chariot::games::landing
