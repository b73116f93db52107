#include "games/road/road_race.hpp"

namespace chariot::games::road {
namespace {

/// Scores are in hundredths of a victory point.
constexpr int point = 100;

/// What the computer reckons that a running chariot's wounds and its nearness to the ditch may yet cost.
int peril(const Card& card, const Car& car, const Runner& runner) {
    const int lost = car.wounds - runner.wounds;
    const int to_go = card.finish - runner.nose;
    const int verge = std::min(runner.left, card.road_width - card.base_width - runner.left);
    const int percent = 55 * lost * lost / (car.wounds * car.wounds) + 5 * std::max(0, 4 * inch - verge);
    // Less can go wrong in the last stretch.
    const int stretch = card.road_length / 3;
    return car.points * percent * std::min(to_go + stretch / 4, stretch) / stretch;
}

} // namespace

bool RoadRace::home(int side) const {
    bool finisher = false;
    for (int index = 0; index < traffic_.size(); ++index) {
        if (car(index).side != side || traffic_[index].lost())
            continue;
        if (traffic_[index].status != RacerState::finished)
            return false;
        finisher = true;
    }
    return finisher;
}

int RoadRace::kills(int side) const {
    int points = 0;
    for (int index = 0; index < traffic_.size(); ++index)
        if (car(index).side != side && traffic_[index].lost())
            points += car(index).points;
    return points;
}

int RoadRace::first_home() const {
    if (phase_ != Phase::over || home(0) == home(1))
        return nobody;
    return home(0) ? 0 : 1;
}

std::optional<FinalScore> RoadRace::outcome() const {
    if (phase_ != Phase::over)
        return std::nullopt;
    const int first = first_home();
    const auto total = [&](int side) { return kills(side) + (first == side ? card().finish_bonus : 0); };
    FinalScore outcome{.points = {total(0), total(1)}};
    if (total(0) != total(1))
        outcome.winner = total(0) > total(1) ? 0 : 1;
    std::string bonus = home(0) ? "both sides got home in the same round" : "nobody got home";
    if (first != nobody)
        bonus = fmt::format("{} got home first, for {}", card().team(first), card().finish_bonus);
    outcome.reason =
        fmt::format("The score is {} to {}: {}.", std::max(total(0), total(1)), std::min(total(0), total(1)), bonus);
    return outcome;
}

int RoadRace::expected_bonus(int side) const {
    // When each side should be home, in hundredths of a turn from the start.
    constexpr int never = 100'000;
    const auto due = [&](int of) {
        int latest = home(of) ? 0 : -1;
        for (const int index : traffic_.leaders(of))
            latest = std::max(latest, (card().finish - traffic_[index].nose) * 100 / car(index).half_speed());
        return latest < 0 ? never : turn_ * 100 + latest;
    };
    const int own = due(side);
    const int other = due(1 - side);
    const auto round_of = [&](int time) { return std::max(time - 1, turn_ * 100) / 200; };
    const int percent =
        40 * std::clamp(round_of(other) - round_of(own), -1, 1) + std::clamp((other - own) / 3, -55, 55);
    return card().finish_bonus * percent;
}

int RoadRace::score(int side) const {
    if (const std::optional<FinalScore> end = outcome()) {
        const int lead = end->points[static_cast<std::size_t>(side)] - end->points[static_cast<std::size_t>(1 - side)];
        return (lead + 30 * std::clamp(lead, -1, 1)) * point;
    }
    int total = (kills(side) - kills(1 - side)) * point + (phase_ == Phase::deploy ? 0 : expected_bonus(side));
    for (int index = 0; index < traffic_.size(); ++index) {
        const Runner& runner = traffic_[index];
        if (runner.lost() || runner.status == RacerState::waiting)
            continue;
        int worth = 10 * std::min(runner.nose, card().finish);
        if (runner.running()) {
            const int held_up = car(index).half_speed() - traffic_.room_ahead(index, car(index).half_speed());
            worth -= peril(card(), car(index), runner) + 40 * held_up;
        }
        total += car(index).side == side ? worth : -worth;
    }
    return total;
}

std::string RoadRace::fault() const {
    for (int index = 0; index < traffic_.size(); ++index) {
        const Runner& runner = traffic_[index];
        const std::string& name = car(index).name;
        if (runner.wounds < 0 || runner.wounds > car(index).wounds ||
            (runner.wounds == 0) != (runner.status == RacerState::wrecked))
            return name + " has the wrong wounds";
        if (!runner.running())
            continue;
        if (!traffic_.on_road(runner.left) || runner.nose < card().base_length || runner.nose >= card().finish)
            return name + " is running off the table";
        if (!traffic_.clear(index, runner.nose, runner.left))
            return name + " overlaps another chariot";
    }
    return {};
}

} // namespace chariot::games::road
