#pragma once

#include "race/layout.hpp"
#include "race/race.hpp"
#include "race/record.hpp"

namespace chariot::race {

enum class RunnerState : std::uint8_t { running, finished, crashed };

/// A racer at one instant.
struct Position {
    std::size_t racer = 0;
    Pose pose;
    /// Into the race, measured in the inside lane.
    double yards = 0;
    /// Yards a second.
    double speed = 0;
    /// Counted from 1.
    int lap = 1;
    RunnerState status = RunnerState::running;
};

/// A recorded race as places on the ground at any time, for drawing.
/// Lanes on a straight, the run-out past the line and the slide of a wreck are for show.
class Replay {
public:
    Replay(const Race& race, const Record& record);

    /// Seconds until everything has come to rest.
    [[nodiscard]] double duration() const { return duration_; }
    /// Every racer, in order of place at that time.
    [[nodiscard]] std::vector<Position> at(double seconds) const;

private:
    struct Point {
        double time = 0;
        double yards = 0;
        double speed = 0;
    };
    /// Yards to the left of the track's middle, at so many yards into the race.
    struct Steer {
        double yards = 0;
        double left = 0;
    };
    struct Path {
        Placing placing;
        std::vector<Point> points;
        std::vector<Steer> steers;
    };

    static void steer(Path& path, const Race& race, const Trace& trace);
    [[nodiscard]] static Point point_at(const Path& path, double seconds);
    [[nodiscard]] static double left_at(const Path& path, double yards);
    [[nodiscard]] Pose pose_at(const Path& path, double yards) const { return layout_.at(yards, left_at(path, yards)); }

    Layout layout_;
    int laps_;
    /// In order of the final placings.
    std::vector<Path> paths_;
    double duration_ = 0;
};

} // namespace chariot::race
