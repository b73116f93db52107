#include "race/replay.hpp"

#include <algorithm>
#include <cmath>

namespace chariot::race {
namespace {

constexpr double run_out_seconds = 3;
constexpr double slide_seconds = 1.5;
// Yards between stalls, and the yards of straight in which a chariot changes its line.
constexpr double stall_width = 4;
constexpr double swing_yards = 45;

} // namespace

Replay::Replay(const Race& race, const Record& record) : layout_(race.track), laps_(race.laps) {
    for (const Placing& placing : record.placings) {
        const Trace& trace = record.traces[placing.racer];
        Path& path = paths_.emplace_back(Path{placing, {}, {}});
        for (const Moment& moment : trace.moments)
            path.points.push_back({moment.time.to_double(), moment.yards.to_double(), moment.speed.to_double()});
        const Point last = path.points.back();
        const double seconds = placing.crashed ? slide_seconds : run_out_seconds;
        path.points.push_back({last.time + seconds, last.yards + std::clamp(last.speed * seconds / 2, 1.0, 30.0), 0});
        duration_ = std::max(duration_, path.points.back().time);
        steer(path, race, trace);
    }
}

// Each keeps to the line of its own stall on a long straight, so that none drives through another.
void Replay::steer(Path& path, const Race& race, const Trace& trace) {
    const double edge = race.track.width / 2.0 - Layout::verge;
    const auto gaps = static_cast<double>(race.racers.size() - 1);
    // The stalls run out from the inside of the first bend.
    const auto first_bend =
        std::ranges::find_if(race.track.sections, [](const Stretch& each) { return each.bend.has_value(); });
    const double rail = first_bend != race.track.sections.end() && first_bend->bend->turn == Turn::right ? -1 : 1;
    const double stall =
        rail * (edge - static_cast<double>(path.placing.racer) * std::min(stall_width, 2 * edge / gaps));
    path.steers.push_back({0, stall});

    double from = 0;
    double side = rail;
    int leg = 0;
    for (const Line& line : trace.lines) {
        for (; leg < line.leg; ++leg)
            from += race.section(leg).length.to_double();
        const Stretch& section = race.section(leg);
        const double length = section.length.to_double();
        side = section.bend.value_or(Bend()).turn == Turn::left ? 1 : -1;
        const auto in_lane = [&](int lane) {
            return side * std::max(-edge, edge - lane * race.rules.lane.to_double());
        };
        if (const double since = path.steers.back().yards; from - since > 2 * swing_yards) {
            path.steers.push_back({since + swing_yards, stall});
            path.steers.push_back({from - swing_yards, stall});
        }
        path.steers.push_back({from + length * 0.1, in_lane(line.lane_in)});
        path.steers.push_back({from + length * 0.5, in_lane(line.lane_in)});
        path.steers.push_back({from + length * 0.9, in_lane(line.lane_out)});
    }
    path.steers.push_back({path.steers.back().yards + swing_yards, stall});
    if (!path.placing.crashed)
        return;
    // A wreck slides outwards, clear of those who come round again.
    const double crash = path.points[path.points.size() - 2].yards;
    const double left = left_at(path, crash);
    std::erase_if(path.steers, [&](const Steer& each) { return each.yards >= crash; });
    path.steers.push_back({crash, left});
    path.steers.push_back({path.points.back().yards, std::clamp(left - side * 3 * stall_width, -edge, edge)});
}

Replay::Point Replay::point_at(const Path& path, double seconds) {
    const auto next = std::ranges::upper_bound(path.points, seconds, {}, &Point::time);
    if (next == path.points.end())
        return path.points.back();
    if (next == path.points.begin())
        return *next;
    const Point& last = *std::prev(next);
    const double share = (seconds - last.time) / (next->time - last.time);
    const double speed = std::lerp(last.speed, next->speed, share);
    const double covered = last.speed + next->speed > 0 ? share * (last.speed + speed) / (last.speed + next->speed) : 0;
    return {seconds, std::lerp(last.yards, next->yards, covered), speed};
}

double Replay::left_at(const Path& path, double yards) {
    const auto next = std::ranges::upper_bound(path.steers, yards, {}, &Steer::yards);
    if (next == path.steers.begin())
        return next->left;
    const Steer& last = *std::prev(next);
    if (next == path.steers.end())
        return last.left;
    const double share = (yards - last.yards) / (next->yards - last.yards);
    return std::lerp(last.left, next->left, share * share * (3 - 2 * share));
}

std::vector<Position> Replay::at(double seconds) const {
    std::vector<Position> positions;
    for (const Path& path : paths_) {
        const Point point = point_at(path, seconds);
        Position position{path.placing.racer, pose_at(path, point.yards), point.yards, point.speed};
        const Pose behind = pose_at(path, point.yards - 1);
        const Pose before = pose_at(path, point.yards + 1);
        position.pose.heading = std::atan2(before.y - behind.y, before.x - behind.x);
        position.lap = std::min(laps_, 1 + static_cast<int>(point.yards / layout_.length()));
        if (seconds >= path.placing.time.to_double())
            position.status = path.placing.crashed ? RunnerState::crashed : RunnerState::finished;
        positions.push_back(position);
    }
    if (seconds <= 0) {
        std::ranges::sort(positions, {}, &Position::racer);
        return positions;
    }
    // Those whose race is over are already in their final order.
    std::ranges::stable_sort(positions, {}, [](const Position& each) {
        return std::tuple(each.status == RunnerState::crashed, each.status == RunnerState::running,
                          each.status == RunnerState::running ? -each.yards : 0,
                          each.status == RunnerState::running ? each.racer : 0);
    });
    return positions;
}

} // namespace chariot::race
