#include "games/arena/tactics.hpp"

#include "games/arena/victory.hpp"

#include <algorithm>
#include <cmath>

namespace chariot::games::arena {
namespace {

// In victory points.
constexpr double inch_worth = 1.5;
constexpr double wide_line_cost = 1.6;
constexpr double token_cost = 0.3;
constexpr double stalking_cost = 0.15;
constexpr double lost_truce_cost = 10;

// How far a warrior with no missile has to go along the wall to find a fight.
double inches_to_foe(const Position& position, int warrior, int post) {
    std::optional<double> nearest;
    for (int id = position.sides(); id < position.cast->first_building; ++id)
        if (position[id].place == Place::wall && position.model(id).side != position.model(warrior).side) {
            const double inches = inches_between_posts(post, position[id].post);
            nearest = std::min(inches, nearest.value_or(inches));
        }
    return nearest.value_or(0);
}

bool stalks(const Position& position, int id) {
    return position[id].place == Place::wall && position.model(id).range == 0;
}

double worth_of(const Position& position, int side) {
    double worth = victory_points(position, side);
    if (position.phase == Phase::over)
        return worth;
    const Fighter& car = position[side];
    worth += inch_worth * car.progress - wide_line_cost * bearings(car.at).radius;
    worth -= position.truce() && car.fair_game ? lost_truce_cost : 0;
    for (int id = 0; id < position.cast->first_building; ++id) {
        const Model& model = position.model(id);
        if (model.side != side)
            continue;
        // An eliminated piece counts as wholly worn, so that the last blow is never a loss to whoever deals it.
        const double worn =
            position[id].eliminated ? 1 : 1 - 1.0 * position.clicks_left(id) / position.clicks_in_all(id);
        worth -= model.points * worn + token_cost * position[id].tokens;
    }
    return worth;
}

// The first warrior rides. The rest spread out from a post that depends on the side.
Choice placing_for(const Position& position, const std::vector<Choice>& choices) {
    const int warrior = choices.front().piece;
    if (act_of(choices.front()) == Act::ride && position.model(warrior).range > 0)
        return choices.front();
    const int wanted = (warrior * 19 + position.mover() * 5) % terms().posts;
    return *std::ranges::min_element(choices, {}, [&](const Choice& choice) {
        if (act_of(choice) == Act::ride)
            return lap_length();
        return position.model(warrior).range > 0 ? inches_between_posts(choice.a, wanted)
                                                 : inches_to_foe(position, warrior, choice.a);
    });
}

} // namespace

int advantage(const Position& position, int side) {
    double rivals = 0;
    for (int other = 0; other < position.sides(); ++other)
        rivals += other == side ? 0 : worth_of(position, other);
    double lead = worth_of(position, side) - rivals / (position.sides() - 1);
    for (int id = position.sides(); id < position.cast->first_building && position.phase != Phase::over; ++id)
        if (position.model(id).side == side && stalks(position, id))
            lead -= stalking_cost * inches_to_foe(position, id, position[id].post);
    return static_cast<int>(std::lround(lead * 100));
}

std::vector<Choice> promising(const Position& position, std::vector<Choice> choices) {
    if (position.phase == Phase::placing)
        return {placing_for(position, choices)};
    std::vector<Choice> kept;
    for (const Choice& choice : choices) {
        const Act act = act_of(choice);
        // The longest stop on each route comes first.
        const bool shorter = (act == Act::drive || act == Act::rein) && !kept.empty() &&
                             kept.back().kind == choice.kind && kept.back().a == choice.a && kept.back().c == choice.c;
        const bool idle = act == Act::walk || act == Act::descend || act == Act::dismount ||
                          (act == Act::post && !stalks(position, choice.piece)) ||
                          (act == Act::attack && position.is_building(choice.a));
        // It never cuts in, so that a game saved by any release plays on as it would have.
        if (!shorter && !idle && inches_ahead(choice) == 0)
            kept.push_back(choice);
    }
    return kept.empty() ? std::move(choices) : std::move(kept);
}

} // namespace chariot::games::arena
