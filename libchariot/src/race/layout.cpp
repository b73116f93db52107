#include "race/layout.hpp"

#include "core/refusal.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace chariot::race {

Pose Layout::Piece::after(double yards) const {
    if (angle == 0)
        return {start.x + yards * std::cos(start.heading), start.y + yards * std::sin(start.heading), start.heading};
    const double heading = start.heading + angle * yards / length;
    return {start.x + radius * (std::sin(heading) - std::sin(start.heading)),
            start.y - radius * (std::cos(heading) - std::cos(start.heading)), heading};
}

Layout::Layout(const Track& track) : circuit_(track.circuit) {
    for (const Stretch& section : track.sections) {
        Piece piece{length_, section.length.to_double(), end_};
        if (section.bend) {
            const double side = section.bend->turn == Turn::left ? 1 : -1;
            piece.angle = side * section.bend->degrees * std::numbers::pi / 180;
            piece.radius = side * (section.bend->radius.to_double() + track.width / 2.0 - verge);
        }
        pieces_.push_back(piece);
        end_ = piece.after(piece.length);
        length_ += piece.length;
    }
}

Pose Layout::at(double yards, double left) const {
    if (circuit_)
        yards -= std::floor(yards / length_) * length_;
    Pose pose;
    if (yards < 0) {
        pose.x = yards;
    } else if (yards > length_) {
        pose = Piece{.start = end_}.after(yards - length_);
    } else {
        const Piece& piece = *std::prev(std::ranges::upper_bound(pieces_, yards, {}, &Piece::from));
        pose = piece.after(yards - piece.from);
    }
    const double closing = circuit_ ? yards / length_ : 0;
    return {pose.x - end_.x * closing - left * std::sin(pose.heading),
            pose.y - end_.y * closing + left * std::cos(pose.heading), pose.heading};
}

void check_closed(const Track& track) {
    const int degrees = track.degrees_left();
    constexpr std::string_view way_out = "or leave out laps=\"...\" for a course that is run once";
    if (degrees % 360 != 0)
        refuse(
            "the bends of a circuit must add up to a full turn, and these make {} degrees to the {}; change them, {}",
            std::abs(degrees), degrees > 0 ? "left" : "right", way_out);
    const Layout layout(track);
    const Pose end = layout.end();
    if (std::hypot(end.x, end.y) > layout.length() / 10)
        refuse("a circuit must end near its start, and this ends {:.0f} yards {} it and {:.0f} to the {}; change the "
               "straights, {}",
               std::abs(end.x), end.x < -0.5 ? "short of" : "past", std::abs(end.y), end.y < -0.5 ? "right" : "left",
               way_out);
}

} // namespace chariot::race
