#pragma once

#include "board/cup.hpp"
#include "board/log.hpp"
#include "games/road/card.hpp"

namespace chariot::games::road {

// What a d6 must reach. A save of 7 or more cannot be made.
[[nodiscard]] int to_hit(int skill, int against);
[[nodiscard]] int to_wound(int strength, int toughness);
[[nodiscard]] int to_save(int save, int strength);

/// The unsaved wounds from some hits. Each rolls to wound, then to save.
[[nodiscard]] int roll_wounds(int hits, int strength, const Car& victim, Cup& cup);
[[nodiscard]] double wound_chance(int strength, const Car& victim);

struct Fighter {
    const Car& car;
    /// Those that it has left.
    int wounds;
};

/// The wounds that each loses in a ram, never more than it has.
struct Clash {
    int on_target = 0;
    int on_rammer = 0;

    bool operator==(const Clash&) const = default;
};

/// The fear test, the impact hits, then one round between the crews.
[[nodiscard]] Clash fight(const Card& card, Fighter rammer, Fighter target, Cup& cup, Log& log);

/// Every way that `fight` can come out, with its exact chance. A clash may be listed more than once.
[[nodiscard]] std::vector<std::pair<Clash, double>> clash_chances(const Card& card, Fighter rammer, Fighter target);

} // namespace chariot::games::road
