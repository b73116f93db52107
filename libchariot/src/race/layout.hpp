#pragma once

#include "race/track.hpp"

#include <vector>

namespace chariot::race {

/// A place on the ground, in yards. The start is the origin and faces along x, with y to its left.
struct Pose {
    double x = 0;
    double y = 0;
    /// Radians anticlockwise from x.
    double heading = 0;
};

/// A track laid out on the ground, for drawing. No result depends on it.
class Layout {
public:
    /// Yards from the edge of the track to the middle of the inside lane.
    static constexpr double verge = 2;

    explicit Layout(const Track& track);

    /// The place `yards` into the race and `left` yards to the left of the track's middle.
    /// A circuit goes round again past its end, and any other track goes straight on.
    [[nodiscard]] Pose at(double yards, double left = 0) const;

    /// Where the last section really ends. On a circuit, `at` spreads any gap over the lap.
    [[nodiscard]] Pose end() const { return end_; }
    [[nodiscard]] double length() const { return length_; }

private:
    struct Piece {
        double from = 0;
        double length = 0;
        Pose start;
        /// Radians, and the radius of the track's middle: both are negative in a right turn, and 0 on a straight.
        double angle = 0;
        double radius = 0;

        [[nodiscard]] Pose after(double yards) const;
    };

    std::vector<Piece> pieces_;
    Pose end_;
    double length_ = 0;
    bool circuit_;
};

/// Refuses a circuit that does not come back to its start, saying by how much it misses.
void check_closed(const Track& track);

} // namespace chariot::race
