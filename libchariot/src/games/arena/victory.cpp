#include "games/arena/victory.hpp"

#include <algorithm>
#include <cmath>

namespace chariot::games::arena {
namespace {

template <class Test>
bool any_chariot(const Position& position, Test test) {
    return std::any_of(position.fighters.begin(), position.fighters.begin() + position.sides(), test);
}

bool any_finished(const Position& position) {
    return any_chariot(position, [](const Fighter& car) { return car.finished; });
}

bool any_running(const Position& position) {
    return any_chariot(position, [](const Fighter& car) { return !car.eliminated; });
}

} // namespace

int leader(const Position& position) {
    const bool finishers = any_finished(position);
    int first = nobody;
    std::optional<long> furthest;
    for (int side = 0; side < position.sides(); ++side) {
        const Fighter& car = position[side];
        const long hundredths = std::lround(car.progress * 100);
        if ((finishers ? car.finished : !car.eliminated) && (!furthest || hundredths >= *furthest)) {
            first = hundredths == furthest ? nobody : side;
            furthest = hundredths;
        }
    }
    return first;
}

int victory_points(const Position& position, int side) {
    int points = position.laps(side) * terms().lap_points;
    for (int id = 0; id < position.cast->first_building; ++id) {
        const Model& model = position.model(id);
        if (position[id].eliminated ? position[id].damager == side
                                    : model.side == side && !position.click(id).demoralized)
            points += model.points;
    }
    return points + (position.phase == Phase::over && leader(position) == side ? terms().lead_points : 0);
}

bool race_is_run(const Position& position) {
    return position.round >= terms().rounds || any_finished(position) || !any_running(position);
}

FinalScore outcome_of(const Position& position) {
    FinalScore outcome;
    for (int side = 0; side < position.sides(); ++side)
        outcome.points.push_back(victory_points(position, side));
    const auto best = std::ranges::max_element(outcome.points);
    if (std::ranges::count(outcome.points, *best) == 1)
        outcome.winner = static_cast<int>(best - outcome.points.begin());
    const int first = leader(position);
    if (any_finished(position))
        outcome.reason = first == nobody ? "The race ended in a dead heat."
                                         : fmt::format("{} finished first.", position.name(first));
    else if (!any_running(position))
        outcome.reason = "Every chariot was wrecked.";
    else
        outcome.reason =
            fmt::format("Time ran out with {} in the lead.", first == nobody ? "nobody" : position.name(first));
    return outcome;
}

} // namespace chariot::games::arena
