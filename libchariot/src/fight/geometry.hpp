#pragma once

#include <chariot/model/encounter.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

/// Only arithmetic and square roots are used, which come out the same on every platform, as sines do not.
namespace chariot::fight {

/// Headings are steps of 15 degrees, clockwise from the right of the map.
inline constexpr int headings = 24;
inline constexpr int degrees_a_step = 360 / headings;

/// Yards, with y running down the map. A position holds only whole hundredths, so that a file holds it exactly.
struct Spot {
    double x = 0;
    double y = 0;

    bool operator==(const Spot&) const = default;
};

struct Pose {
    Spot at{};
    int heading = 0;
    /// Yards above the ground.
    int height = 0;

    bool operator==(const Pose&) const = default;
};

/// Where a blow comes from, as its target stands. A shield is on the left.
enum class Arc : std::uint8_t { front, left, right, rear };

[[nodiscard]] constexpr Spot operator+(Spot left, Spot right) {
    return {left.x + right.x, left.y + right.y};
}

[[nodiscard]] constexpr Spot operator-(Spot left, Spot right) {
    return {left.x - right.x, left.y - right.y};
}

[[nodiscard]] constexpr Spot operator*(Spot spot, double times) {
    return {spot.x * times, spot.y * times};
}

[[nodiscard]] constexpr double dot(Spot left, Spot right) {
    return (left.x * right.x) + (left.y * right.y);
}

[[nodiscard]] inline double length(Spot spot) {
    return std::sqrt(dot(spot, spot));
}

[[nodiscard]] inline double distance(Spot from, Spot to) {
    return length(to - from);
}

[[nodiscard]] constexpr bool is_within(Spot spot, Spot of, double yards) {
    return dot(spot - of, spot - of) < yards * yards;
}

/// In a straight line, up or down as well.
[[nodiscard]] inline double distance(const Pose& from, const Pose& to) {
    return length({distance(from.at, to.at), static_cast<double>(to.height - from.height)});
}

/// The middle of the hex that a spot is in. Hexes are a yard across, in rows, with one at the middle of the field.
[[nodiscard]] Spot hex_centre(Spot spot);

[[nodiscard]] inline int whole_yards(double yards) {
    return static_cast<int>(std::lround(yards));
}

/// To the nearest hundredth, and on the field.
[[nodiscard]] double kept(double yards);
[[nodiscard]] inline Spot kept(Spot spot) {
    return {kept(spot.x), kept(spot.y)};
}

[[nodiscard]] constexpr int turned_by(int heading, int steps) {
    return (((heading + steps) % headings) + headings) % headings;
}

/// The shorter way round: clockwise is positive.
[[nodiscard]] constexpr int steps_between(int from, int to) {
    return turned_by(to - from, headings / 2) - (headings / 2);
}

/// A yard along a heading.
[[nodiscard]] Spot ahead(int heading);
[[nodiscard]] int heading_to(Spot from, Spot to);
/// The point `yards` from one towards another, or that other if it is nearer.
[[nodiscard]] Spot towards(Spot from, Spot to, double yards);
[[nodiscard]] Arc arc_of(const Pose& target, Spot source);

/// A straight line. Its ends may be one point.
struct Span {
    Spot from;
    Spot to;
};

/// How far along a line its nearest point to a spot is, from 0 to 1.
[[nodiscard]] double nearest_share(Spot spot, const Span& span);
[[nodiscard]] inline Spot along(const Span& span, double share) {
    return span.from + ((span.to - span.from) * share);
}
[[nodiscard]] inline double distance(Spot spot, const Span& span) {
    return distance(spot, along(span, nearest_share(spot, span)));
}

/// One second's driving.
struct Course {
    int speed = 0;
    /// Steps of heading.
    int turn = 0;
    /// Yards up, or down if negative.
    int climb = 0;

    bool operator==(const Course&) const = default;
};

[[nodiscard]] int height_after(int height, int climb);

/// Calls `visit` with each pose along a course, about a yard apart, until it returns false. Gives the last reached.
template <class Visit>
Pose follow(Pose start, Course course, Visit visit) {
    constexpr int most_strides = 60;
    const int strides = std::min(course.speed, most_strides);
    const int height = height_after(start.height, course.climb);
    Spot at = start.at;
    for (int stride = 0; stride < strides; ++stride) {
        const int so_far =
            ((course.turn * ((2 * stride) + 1)) + (course.turn < 0 ? -strides : strides)) / (2 * strides);
        const int heading = turned_by(start.heading, so_far);
        const Spot next = at + (ahead(heading) * (static_cast<double>(course.speed) / strides));
        if (!visit(Pose{next, heading, height}))
            return {kept(at), heading, height};
        at = next;
    }
    return {kept(at), turned_by(start.heading, course.turn), height};
}

[[nodiscard]] inline Pose end_of(Pose start, Course course) {
    return follow(start, course, [](const Pose& /*pose*/) { return true; });
}

} // namespace chariot::fight
