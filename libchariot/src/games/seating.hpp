#pragma once

#include "games/scenario.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace chariot::games {

/// The sides of a game, filled as forces arrive.
class Seating {
public:
    /// With no `sides`, the usual number play, or as many more as are seated.
    explicit Seating(const Scenario& scenario, std::optional<int> sides = {});

    /// Each of these takes the first free side that may field it, and returns that side.
    /// If there is none, it refuses with the last side's reason.
    int seat(const Force& force);
    int seat_chariots(const std::vector<Profile>& chariots);

    /// Gives a side that has a lone chariot as many more of it as the side may field.
    void make_up(int side);

    /// Where either of two sides may field any force, gives the free one a match for `side`: the first ready-made force
    /// that trial games find even, or else the same chariots.
    void find_rival(int side);

    /// Free sides have their ready-made forces.
    [[nodiscard]] std::vector<Force> forces() const;

private:
    int seat_first(const std::function<Force(int side)>& force_for);

    const Scenario& scenario_;
    std::vector<std::optional<Force>> seats_;
    int playing_;
};

} // namespace chariot::games
