#pragma once

#include "board/board.hpp"
#include "games/arena/terms.hpp"

/// The arena's shape. Its middle is the origin, and the starting line runs down the screen from there to the gatehouse.
namespace chariot::games::arena {

[[nodiscard]] inline Spot offset(Spot from, Spot direction, double inches) {
    return {from.x + direction.x * inches, from.y + direction.y * inches};
}
[[nodiscard]] double inches_between(Spot from, Spot to);
/// Of length 1.
[[nodiscard]] Spot direction_to(Spot from, Spot to);

/// The track's directions at a spot. A chariot always faces `forward`, with `outward` on its right.
struct Bearings {
    Spot forward;
    Spot outward;
    double radius = 0;
};
[[nodiscard]] Bearings bearings(Spot at);

/// Moves round the track, or back if `along` is negative, and `across` it towards the outer wall.
[[nodiscard]] Spot steered(Spot from, double along, double across);

[[nodiscard]] double ring_length(double radius);
/// The spot that is `inches` past the starting line at this radius.
[[nodiscard]] Spot on_ring(double radius, double inches);

/// Lane 0 is the innermost.
[[nodiscard]] double lane_radius(int lane);
/// Progress in every lane is measured along lane 1.
[[nodiscard]] double lap_length();
/// The progress made by a move of less than half a lap.
[[nodiscard]] double progress_between(Spot from, Spot to);

/// Post 0 is over the gate, and the rest follow in the direction of the race.
[[nodiscard]] Spot post_spot(int post);
/// The shorter way along the rampart.
[[nodiscard]] double inches_between_posts(int from, int to);
/// Where a warrior stands on coming out of the gate.
[[nodiscard]] Spot gate_spot();

/// The ground that a piece covers: all within `radius` of a line.
struct Footprint {
    Spot from;
    Spot to;
    double radius = 0;
};
[[nodiscard]] Footprint chariot_footprint(Spot at);
[[nodiscard]] Footprint warrior_footprint(Spot at);
/// The front of the building whose middle is at this spot on the outer wall.
[[nodiscard]] Footprint building_footprint(Spot at);

/// The point on a footprint's line that is nearest to `spot`.
[[nodiscard]] Spot nearest_on(const Footprint& footprint, Spot spot);
/// Negative when they overlap.
[[nodiscard]] double gap(const Footprint& first, const Footprint& second);

[[nodiscard]] bool chariot_clears_walls(Spot at);
[[nodiscard]] bool warrior_clears_walls(Spot at);
[[nodiscard]] bool crosses_central_wall(Spot from, Spot to);

} // namespace chariot::games::arena
