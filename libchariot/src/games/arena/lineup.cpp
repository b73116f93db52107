#include "games/arena/lineup.hpp"

#include <map>
#include <numeric>

namespace chariot::games::arena {
namespace {

// Highest first, and those who tie roll again among themselves.
void roll_for_order(Position& position, const std::vector<int>& sides, Cup& cup, Log& log) {
    if (sides.size() == 1) {
        position.order.push_back(sides.front());
        return;
    }
    std::map<int, std::vector<int>, std::greater<>> by_roll;
    for (const int side : sides) {
        const int roll = cup.two_d6();
        log.say("order", side, "The roll for {} is {}.", position.side_name(side), roll);
        by_roll[roll].push_back(side);
    }
    for (const auto& [roll, level] : by_roll)
        roll_for_order(position, level, cup, log);
}

void line_up_chariots(Position& position) {
    const Terms& t = terms();
    const double outside = lane_radius(t.lanes - 1);
    const double file = t.chariot_width + t.starting_gap;
    const int abreast = 1 + static_cast<int>((outside - lane_radius(0)) / file);
    const Spot on_line = on_ring(outside, -t.chariot_length / 2);
    for (int place = 0; const int side : position.order) {
        const int row = place / abreast;
        const int column = place++ % abreast;
        const double back = row * (t.chariot_length + t.starting_gap) + column * t.stagger;
        Fighter& car = position[side];
        car.place = Place::floor;
        car.at = on_ring(outside - column * file, -t.chariot_length / 2 - back);
        car.progress = progress_between(on_line, car.at);
    }
}

} // namespace

Position lined_up(const Setup& setup, Cup& cup, Log& log) {
    Position position{std::make_shared<const Cast>(cast_of(setup))};
    position.fighters.resize(position.cast->models.size());
    std::vector<int> sides(setup.forces.size());
    std::iota(sides.begin(), sides.end(), 0);
    log.say(heading_code, nobody, "Setting up");
    roll_for_order(position, sides, cup, log);
    line_up_chariots(position);

    const int first = position.cast->first_building;
    const double radius = terms().outer_radius;
    for (int id = first; id < position.pieces(); ++id) {
        position[id].place = Place::wall;
        position[id].at = on_ring(radius, ring_length(radius) * (id - first) / (position.pieces() - first));
    }
    return position;
}

} // namespace chariot::games::arena
