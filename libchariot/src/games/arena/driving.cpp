#include "games/arena/driving.hpp"

#include "games/arena/harm.hpp"
#include "games/arena/route.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace chariot::games::arena {
namespace {

double inches_of(const Route& route) {
    return static_cast<double>(route.steps()) / steps_an_inch;
}

// Notes a spot, unless one as good as the same has been noted.
bool is_new_spot(std::vector<Spot>& noted, Spot spot) {
    constexpr double same = 0.1;
    if (std::ranges::any_of(noted, [&](Spot other) { return inches_between(spot, other) < same; }))
        return false;
    noted.push_back(spot);
    return true;
}

// A chariot may stop at each whole inch, and where it can go no further.
void add_stops(const Route& route, Choice choice, std::vector<Spot>& stops, std::vector<Choice>& choices) {
    for (choice.b = route.steps(); choice.b > 0; choice.b = (choice.b - 1) / steps_an_inch * steps_an_inch)
        if (is_new_spot(stops, route.spots[static_cast<std::size_t>(choice.b)]))
            choices.push_back(choice);
}

bool may_shove(const Position& position, int target) {
    return target != nobody && (!position.cast->truce_bars_shoves || !position.truce() || position[target].fair_game);
}

void follow(Position& position, int chariot, const Route& route, Cup& cup, Log& log) {
    Fighter& car = position[chariot];
    const int laps_before = position.laps(chariot);
    if (!car.eliminated)
        car.progress += progress_between(car.at, route.spots.back());
    car.at = route.spots.back();
    for (const int warrior : trampled_on(position, route)) {
        log.say("trample", position.model(warrior).side, "{} tramples {}.", position.name(chariot),
                position.name(warrior));
        // With nowhere to be thrown, a warrior is crushed.
        const std::optional<Spot> aside = beside(position, route, warrior);
        position[warrior].at = aside.value_or(position[warrior].at);
        const int clicks = aside ? terms().trample_clicks : position.clicks_left(warrior);
        harm(position, {warrior, Quarter::front, clicks, Cause::strain, position.mover()}, cup, log);
    }
    if (const int laps = position.laps(chariot); laps > laps_before) {
        car.finished = laps == terms().laps;
        log.say(car.finished ? "finish" : "lap", chariot, "{} completes lap {}{}.", position.name(chariot), laps,
                car.finished ? " and finishes" : "");
    }
}

// The mover's, the target's, and the wall's if it meets one.
std::vector<Blow> shove_blows(Position position, int mover, const Route& approach, const Route& shoved) {
    const int target = approach.blocker;
    const int clicks = terms().shove_clicks;
    position[mover].at = approach.spots.back();
    std::vector<Blow> blows{{mover, position.section_towards(mover, target), clicks, Cause::collision, target},
                            {target, position.section_towards(target, mover), clicks, Cause::collision, mover}};
    if (shoved.meets_wall) {
        const bool inner = bearings(shoved.spots.back()).radius < (terms().inner_radius + terms().outer_radius) / 2;
        blows.push_back({target, inner ? Quarter::left : Quarter::right, clicks, Cause::collision, mover});
    }
    return blows;
}

void shove(Position& position, int mover, const Route& approach, Cup& cup, Log& log) {
    const int target = approach.blocker;
    const Route shoved = shoved_route(position, mover, approach);
    const std::vector<Blow> blows = shove_blows(position, mover, approach, shoved);
    log.say(shoved.meets_wall ? "shove-wall" : "shove", mover, "{} drives {}″ and shoves {} {}″{}.",
            position.name(mover), inches_of(approach), position.name(target), inches_of(shoved),
            shoved.meets_wall ? " into the wall" : "");
    follow(position, mover, approach, cup, log);
    follow(position, target, shoved, cup, log);
    for (const Blow& blow : blows)
        harm(position, blow, cup, log);
}

std::string drive_label(const Choice& choice, const Route& route) {
    if (act_of(choice) == Act::stand)
        return "Stand, boxed in";
    if (act_of(choice) == Act::rein)
        return fmt::format("Rein in {}″", inches_of(route));
    const bool reached = std::abs(bearings(route.spots.back()).radius - lane_radius(choice.a)) < 0.01;
    if (const int ahead = inches_ahead(choice); ahead > 0)
        return fmt::format("Drive {}″, cutting {} lane {} after {}″", inches_of(route), reached ? "into" : "towards",
                           choice.a + 1, ahead);
    return fmt::format("{} {}″ {} lane {}", choice.c != 0 ? "Swerve" : "Drive", inches_of(route),
                       reached ? "in" : "towards", choice.a + 1);
}

void add_trample_risks(const Position& position, const Route& route, Offer& offer) {
    for (const int warrior : trampled_on(position, route))
        offer.risks.push_back({"tramples " + position.name(warrior), 1});
}

} // namespace

double facing_at(Spot at) {
    const Spot forward = bearings(at).forward;
    return std::atan2(forward.y, forward.x) * 180 / std::numbers::pi;
}

void add_drives(const Position& position, std::vector<Choice>& choices) {
    const int chariot = position.mover();
    const std::size_t before = choices.size();
    const int steps = full_steps(position, chariot);
    std::vector<Spot> stops;
    std::vector<Spot> shoves;
    std::vector<int> barred;
    for (int lane = 0; lane < terms().lanes; ++lane) {
        bool blocked = false;
        for (const int swerve : {0, 1}) {
            const Choice whole = choice_of(Act::drive, chariot, lane, steps, swerve);
            const Route route = route_of(position, whole);
            if (swerve == 0 || blocked)
                add_stops(route, whole, stops, choices);
            blocked = route.steps() < steps;
            if (swerve == 0 && blocked)
                barred.push_back(lane);
            if (may_shove(position, route.blocker) && is_new_spot(shoves, offset(route.spots.back(), route.heading, 1)))
                choices.push_back(choice_of(Act::shove, chariot, lane, 0, swerve));
        }
    }
    const Choice back = choice_of(Act::rein, chariot, 0, std::min(steps, terms().rein_inches * steps_an_inch));
    add_stops(route_of(position, back), back, stops, choices);
    // Nobody is made to shove.
    if (stops.empty())
        choices.insert(choices.begin() + static_cast<std::ptrdiff_t>(before), choice_of(Act::stand, chariot));
    // Last, so that none of these takes the place of a move that a saved game has.
    for (const int lane : barred) {
        for (int ahead = 1; ahead * steps_an_inch < steps; ++ahead) {
            const Choice whole = choice_of(Act::drive, chariot, lane, steps, ahead + 1);
            const Route route = route_of(position, whole);
            if (route.steps() <= ahead * steps_an_inch)
                continue;
            if (may_shove(position, route.blocker) && is_new_spot(shoves, offset(route.spots.back(), route.heading, 1)))
                choices.push_back(choice_of(Act::shove, chariot, lane, 0, whole.c));
            if (route.steps() == steps) {
                add_stops(route, whole, stops, choices);
                break;
            }
        }
    }
}

void drive(Position& position, const Choice& choice, Cup& cup, Log& log) {
    const int chariot = choice.piece;
    const Route route = route_of(position, choice);
    position.driven = true;
    if (act_of(choice) == Act::shove) {
        shove(position, chariot, route, cup, log);
        return;
    }
    if (act_of(choice) == Act::stand)
        log.say("stand", chariot, "{} is boxed in.", position.name(chariot));
    else if (act_of(choice) == Act::rein)
        log.say("rein", chariot, "{} reins in, dropping back {}″.", position.name(chariot), inches_of(route));
    else
        log.say("drive", chariot, "{} drives {}″.", position.name(chariot), inches_of(route));
    follow(position, chariot, route, cup, log);
}

Offer drive_offer(const Position& position, const Choice& choice) {
    const Route route = route_of(position, choice);
    Offer offer{drive_label(choice, route), choice.piece, route.spots.back(), facing_at(route.spots.back()),
                route.spots};
    add_trample_risks(position, route, offer);
    if (act_of(choice) != Act::shove)
        return offer;
    const Route shoved = shoved_route(position, choice.piece, route);
    offer.target = route.blocker;
    offer.label += fmt::format(" and shove {} {}″{}", position.name(route.blocker), inches_of(shoved),
                               shoved.meets_wall ? " into the wall" : "");
    add_trample_risks(position, shoved, offer);
    for (const Blow& blow : shove_blows(position, choice.piece, route, shoved)) {
        if (clicks_dealt(position, blow) > 0)
            offer.risks.push_back(
                {fmt::format("costs {} a click on the {}", position.name(blow.target), section_name(blow.section)), 1});
        if (const auto needed = rider_roll(position, blow))
            offer.risks.push_back({"reaches the rider", (7 - *needed) / 6.0});
    }
    return offer;
}

} // namespace chariot::games::arena
