#include "games/road/road_race.hpp"

#include <cstdlib>

namespace chariot::games::road {

std::vector<Choice> RoadRace::options(bool all) const {
    switch (phase_) {
    case Phase::deploy:
        return deployments(all);
    case Phase::declare:
        return declarations(next_with(Order::undeclared, Order::undeclared));
    case Phase::move:
        return moves(next_with(Order::drive, Order::drive), all);
    case Phase::over:
        break;
    }
    return {};
}

int RoadRace::next_to_deploy(int side) const {
    for (int index = 0; index < traffic_.size(); ++index)
        if (car(index).side == side && traffic_[index].status == RacerState::waiting)
            return index;
    return nobody;
}

int RoadRace::next_with(Order order, Order or_else) const {
    for (const int index : traffic_.leaders(side_))
        if (traffic_[index].order == order || traffic_[index].order == or_else)
            return index;
    return nobody;
}

// In ranks, so that no way of placing the early chariots can leave the late ones without room.
std::vector<Choice> RoadRace::deployments(bool all) const {
    const int index = next_to_deploy(side_);
    std::vector<Choice> found;
    for (int nose = card().deployment_depth; nose >= card().base_length && (all || found.empty());
         nose -= card().base_length + card().deployment_gap)
        for (int left = 0; traffic_.on_road(left); left += inch)
            if (traffic_.clear(index, nose, left, card().deployment_gap))
                found.push_back(act(Act::deploy, index, nose, left));
    return found;
}

std::vector<Choice> RoadRace::declarations(int index) const {
    std::vector<Choice> rams;
    for (const int target : traffic_.leaders(1 - side_))
        if (const auto way = traffic_.way_to(index, target); way && std::abs(*way) <= car(index).half_speed())
            rams.push_back(act(Act::ram, index, target));
    if (car(index).frenzied && !rams.empty())
        return rams;
    std::vector<Choice> found{act(Act::drive, index), act(Act::burst, index, 0), act(Act::burst, index, 1)};
    found.insert(found.end(), rams.begin(), rams.end());
    return found;
}

// For each whole inch to a side: as far ahead as it can go, then each whole inch short of that.
std::vector<Choice> RoadRace::moves(int index, bool all) const {
    const int allowance = car(index).half_speed();
    std::vector<Choice> found;
    const auto add_lane = [&](int aside) {
        bool furthest = true;
        for (int ahead = allowance; ahead >= std::abs(aside) && (all || furthest); --ahead)
            if (ahead * ahead + aside * aside <= allowance * allowance && (furthest || ahead % inch == 0) &&
                traffic_.can_steer(index, ahead, aside)) {
                found.push_back(act(Act::move, index, ahead, aside));
                furthest = false;
            }
    };
    add_lane(0);
    for (int aside = inch; aside < allowance; aside += inch) {
        add_lane(-aside);
        add_lane(aside);
    }
    return found;
}

} // namespace chariot::games::road
