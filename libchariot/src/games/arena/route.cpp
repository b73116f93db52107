#include "games/arena/route.hpp"

#include <algorithm>
#include <cmath>

namespace chariot::games::arena {
namespace {

constexpr double step_inches = 1.0 / steps_an_inch;
// An ordinary change of lane goes 3 across for 4 along.
constexpr double drift_share = 0.6;

int chariot_in_way(const Position& position, int chariot, Spot at) {
    const double near = terms().chariot_length;
    for (int other = 0, sides = position.sides(); other < sides; ++other) {
        const Fighter& car = position[other];
        if (other != chariot && car.place == Place::floor && inches_between(car.at, at) < near &&
            gap(chariot_footprint(at), chariot_footprint(car.at)) < 0)
            return other;
    }
    return nobody;
}

template <class Next>
Route traced(const Position& position, int chariot, int steps, Next next) {
    Route route{{position[chariot].at}};
    bool in_rubble = position.in_rubble(route.spots.back());
    while (route.steps() < steps) {
        const Spot to = next(route.spots.back());
        route.meets_wall = !chariot_clears_walls(to);
        route.blocker = route.meets_wall ? nobody : chariot_in_way(position, chariot, to);
        if (route.meets_wall || route.blocker != nobody) {
            route.heading = direction_to(route.spots.back(), to);
            break;
        }
        route.spots.push_back(to);
        if (const bool was_in = std::exchange(in_rubble, position.in_rubble(to)); in_rubble && !was_in)
            break;
    }
    return route;
}

bool runs_over(const Route& route, Spot at) {
    return std::ranges::any_of(route.spots, [&](Spot chariot) {
        return inches_between(chariot, at) < terms().chariot_length &&
               gap(chariot_footprint(chariot), warrior_footprint(at)) < 0;
    });
}

} // namespace

int full_steps(const Position& position, int chariot) {
    return static_cast<int>(position.speed(chariot) * steps_an_inch);
}

Route route_of(const Position& position, const Choice& choice) {
    if (act_of(choice) == Act::rein)
        return traced(position, choice.piece, choice.b, [](Spot from) { return steered(from, -step_inches, 0); });
    const double lane = lane_radius(choice.a);
    const double most = step_inches * (choice.c == 1 ? 1 : drift_share);
    int straight = inches_ahead(choice) * steps_an_inch;
    const int steps = act_of(choice) == Act::shove ? full_steps(position, choice.piece) : choice.b;
    return traced(position, choice.piece, steps, [&](Spot from) {
        const double across = straight-- > 0 ? 0 : std::clamp(lane - bearings(from).radius, -most, most);
        return steered(from, std::sqrt(step_inches * step_inches - across * across), across);
    });
}

Route shoved_route(const Position& position, int mover, const Route& approach) {
    const int steps =
        std::min(position.click(mover).damage * steps_an_inch, full_steps(position, mover) - approach.steps());
    Position met = position;
    met[mover].at = approach.spots.back();
    return traced(met, approach.blocker, steps, [&](Spot from) { return offset(from, approach.heading, step_inches); });
}

std::vector<int> trampled_on(const Position& position, const Route& route) {
    std::vector<int> warriors;
    for (int id = position.sides(); id < position.cast->first_building; ++id)
        if (position[id].place == Place::floor && runs_over(route, position[id].at))
            warriors.push_back(id);
    return warriors;
}

std::optional<Spot> beside(const Position& position, const Route& route, int warrior) {
    const Spot from = position[warrior].at;
    const Bearings track = bearings(from);
    const int furthest = static_cast<int>(terms().outer_radius) * steps_an_inch;
    for (int steps = 1; steps <= furthest; ++steps)
        for (const int along : {0, -1, 1})
            for (const int across : {1, -1, 0}) {
                const Spot way = direction_to({}, offset(offset({}, track.forward, along), track.outward, across));
                const Spot to = offset(from, way, steps * step_inches);
                if ((along != 0 || across != 0) && warrior_clears_walls(to) && !crosses_central_wall(from, to) &&
                    !runs_over(route, to) && position.occupant(warrior_footprint(to), warrior) == nobody)
                    return to;
            }
    return {};
}

} // namespace chariot::games::arena
