#include "games/arena/position.hpp"

#include <algorithm>
#include <cmath>

namespace chariot::games::arena {

const Click& Position::click(int id, Quarter section) const {
    const auto dial = static_cast<std::size_t>(section);
    return model(id).dials[dial][static_cast<std::size_t>((*this)[id].taken[dial])];
}

int Position::skulls(int id) const {
    int total = 0;
    for (std::size_t dial = 0; dial < model(id).dials.size(); ++dial)
        total += click(id, static_cast<Quarter>(dial)).skulls;
    return total;
}

int Position::clicks_left(int id) const {
    int left = clicks_in_all(id);
    for (const int taken : (*this)[id].taken)
        left -= taken;
    return left;
}

int Position::clicks_in_all(int id) const {
    int total = 0;
    for (const Dial& dial : model(id).dials)
        total += static_cast<int>(dial.size()) - 1;
    return total;
}

bool Position::has_acted(int id) const {
    return (*this)[id].acted != std::array<bool, section_count>{};
}

int Position::rider(int chariot) const {
    for (int id = sides(); id < cast->first_building; ++id)
        if ((*this)[id].place == Place::riding && model(id).side == chariot)
            return id;
    return nobody;
}

Spot Position::spot(int id) const {
    return (*this)[(*this)[id].place == Place::riding ? model(id).side : id].at;
}

Footprint Position::footprint(int id) const {
    if (is_chariot(id) || (*this)[id].place == Place::riding)
        return chariot_footprint(spot(id));
    return is_building(id) ? building_footprint(spot(id)) : warrior_footprint(spot(id));
}

Quarter Position::section_towards(int chariot, int other) const {
    if (!is_chariot(chariot))
        return Quarter::front;
    const Spot at = spot(chariot);
    const Bearings facing = bearings(at);
    const Spot there = nearest_on(footprint(other), at);
    const double along = (there.x - at.x) * facing.forward.x + (there.y - at.y) * facing.forward.y;
    const double across = (there.x - at.x) * facing.outward.x + (there.y - at.y) * facing.outward.y;
    // The arcs meet at 45 degrees from the corners of the base.
    if (std::abs(along) - terms().chariot_length / 2 > std::abs(across) - terms().chariot_width / 2)
        return along > 0 ? Quarter::front : Quarter::rear;
    return across > 0 ? Quarter::right : Quarter::left;
}

int Position::occupant(const Footprint& ground, int except) const {
    const double near = terms().chariot_length + inches_between(ground.from, ground.to);
    for (int id = 0; id < cast->first_building; ++id)
        if (id != except && (*this)[id].place == Place::floor && inches_between(ground.from, spot(id)) < near &&
            gap(ground, footprint(id)) < 0)
            return id;
    return nobody;
}

bool Position::in_rubble(Spot at) const {
    return std::any_of(fighters.begin(), fighters.begin() + sides(), [&](const Fighter& chariot) {
        return chariot.place == Place::rubble && inches_between(chariot.at, at) < terms().rubble_radius;
    });
}

double Position::speed(int id) const {
    return click(id).speed / (in_rubble(spot(id)) ? 2.0 : 1.0);
}

int Position::laps(int chariot) const {
    const Fighter& car = (*this)[chariot];
    // A nose exactly on the line has crossed it, whatever the rounding.
    return car.finished ? terms().laps
                        : std::clamp(static_cast<int>((car.progress + 1e-6) / lap_length()), 0, terms().laps);
}

int Position::building_at(int post) const {
    const int apart = terms().posts / (pieces() - cast->first_building);
    const int from_first = (post + 1) % terms().posts;
    return from_first % apart <= 2 ? cast->first_building + from_first / apart : nobody;
}

} // namespace chariot::games::arena
