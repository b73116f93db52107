#pragma once

#include "games/arena/position.hpp"

namespace chariot::games::arena {

/// Chariots move a step at a time.
inline constexpr int steps_an_inch = 4;

/// The way that a chariot goes, as far as it can.
struct Route {
    /// Where it starts, and then where it is after each step.
    std::vector<Spot> spots;
    /// The chariot that it stops against.
    int blocker = nobody;
    bool meets_wall = false;
    /// Of the step that it could not take.
    Spot heading{};

    [[nodiscard]] int steps() const { return static_cast<int>(spots.size()) - 1; }
};

/// The steps in a chariot's whole move this turn.
[[nodiscard]] int full_steps(const Position& position, int chariot);

/// The mover's route for a drive, a shove, reining in or standing.
[[nodiscard]] Route route_of(const Position& position, const Choice& choice);
/// The route of the chariot that is shoved at the end of `approach`.
[[nodiscard]] Route shoved_route(const Position& position, int mover, const Route& approach);

/// The warriors on foot whom a chariot runs over.
[[nodiscard]] std::vector<int> trampled_on(const Position& position, const Route& route);
/// The nearest free ground that is off the route.
[[nodiscard]] std::optional<Spot> beside(const Position& position, const Route& route, int warrior);

} // namespace chariot::games::arena
