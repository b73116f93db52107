#pragma once

#include "games/landing/battle.hpp"

/// What things are worth to the computer player, in hundredths of a hit. Nothing here is a rule.
namespace chariot::games::landing {

/// What a counter's hits, rout or loss have cost its side.
[[nodiscard]] int harm_so_far(const Counter& counter);
/// What more hits would cost it where it stands.
[[nodiscard]] int harm_of(const Battle& battle, const Counter& counter, int hits);

/// Weighs what one unit might do. Each function takes that unit as it would be: moved, turned, hit or dismounted.
class Scout {
public:
    Scout(const Battle& battle, const Counter& unit);

    /// The attacks that it could make there, less those that it would invite.
    [[nodiscard]] int appeal(const Counter& unit) const;
    [[nodiscard]] int attack(const Counter& unit, const Counter& target) const;
    [[nodiscard]] int volley(const Counter& unit, const Counter& target) const;
    [[nodiscard]] int dash(const Counter& crew, const Counter& target) const;
    /// The best of each, or 0.
    [[nodiscard]] int best_volley(const Counter& unit) const;
    [[nodiscard]] int best_dash(const Counter& crew) const;

private:
    struct Foe {
        const Counter* counter = nullptr;
        /// The hits that the unit's friends are placed to deal it in this phase, for each roll.
        std::array<int, die_faces> pending{};
    };
    /// The best attack from a hex.
    struct Opening {
        int value = 0;
        int hits_taken = 0;
        int target = nobody;
        /// Of the target's standing afterwards, in tenths.
        int survival = die_faces;
    };

    /// Whether the enemy is beside the unit, and would still be there when its move was over.
    [[nodiscard]] bool catches(const Counter& unit, const Counter& enemy) const;
    [[nodiscard]] int worth_of_hits(const Counter& target, int hits) const;
    [[nodiscard]] Opening opening(const Counter& unit, const Counter& target) const;
    [[nodiscard]] Opening best_opening(const Counter& unit) const;
    [[nodiscard]] int pin_value(const Counter& unit) const;
    [[nodiscard]] int shock_danger(Counter unit, const Opening& attack) const;
    [[nodiscard]] int fleet_danger(const Counter& unit) const;

    const Battle& battle_;
    const Counter& unit_;
    std::vector<Foe> foes_;
};

} // namespace chariot::games::landing
