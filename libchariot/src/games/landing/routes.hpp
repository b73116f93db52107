#pragma once

#include "games/landing/battle.hpp"

namespace chariot::games::landing {

/// Whether the terrain lets a counter in, as it is now: afloat, riding or on foot.
[[nodiscard]] bool may_enter(const Counter& counter, Terrain terrain);
[[nodiscard]] int entry_hits(const Charts& charts, const Counter& counter, Terrain terrain, bool debarking);

enum class Gait : std::uint8_t {
    /// Spends MP, and stops in a zone of control.
    march,
    /// Counts hexes, and stops in a zone of control.
    withdrawal,
    /// Counts hexes, and passes friends and zones of control.
    bolt,
    /// Spends MP, and passes friends and zones of control.
    flight
};

/// The cheapest way to each hex that a counter can reach, and of those the one with the fewest hits.
class Routes {
public:
    struct Way {
        int cost = 0;
        int hits = 0;
        Hex from = off_map;
    };

    Routes(const Battle& battle, const Counter& counter, int budget, Gait gait = Gait::march);

    /// The vacant hexes reached, in the map's order.
    [[nodiscard]] const std::vector<Hex>& ends() const { return ends_; }
    [[nodiscard]] const Way& way(Hex hex) const { return ways_[static_cast<std::size_t>(hex)]; }
    [[nodiscard]] bool reaches(Hex hex) const { return way(hex).from != off_map; }
    /// The hexes entered, in order.
    [[nodiscard]] std::vector<Hex> path(Hex end) const;

private:
    Hex start_;
    std::vector<Way> ways_;
    std::vector<Hex> ends_;
};

} // namespace chariot::games::landing
