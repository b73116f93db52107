#pragma once

#include "games/book.hpp"

#include <array>

namespace chariot::games::road {

/// Lengths are whole numbers of half inches, so half of a Movement of M is exactly M of them.
inline constexpr int inch = 2;

/// "3½″".
[[nodiscard]] std::string inches(int length);

/// A chariot's profile.
struct Car {
    std::string name;
    int side = 0;
    Likeness likeness;
    int movement = 0;
    int strength = 0;
    int toughness = 0;
    int wounds = 0;
    /// 7 for none.
    int save = 0;
    int weapon_skill = 0;
    int crew_strength = 0;
    int initiative = 0;
    /// Of the whole crew, with any for frenzy.
    int attacks = 0;
    int impact_hits = 0;
    int leadership = 0;
    int points = 0;
    bool causes_fear = false;
    bool ignores_fear = false;
    bool frenzied = false;
    bool hates = false;
    bool stupid = false;
    bool stubborn = false;

    [[nodiscard]] int half_speed() const { return movement * inch / 2; }
};

struct Burst {
    int extra = 0;
    int strength = 0;
};

/// All that stays the same through one race.
struct Card {
    std::array<std::string, 2> teams;
    std::vector<Car> cars;
    int road_length = 0;
    int road_width = 0;
    /// Where a nose must reach.
    int finish = 0;
    int deployment_depth = 0;
    int deployment_gap = 0;
    int base_length = 0;
    int base_width = 0;
    int finish_bonus = 0;
    int first_deployed_bonus = 0;
    int drawn_slide = 0;
    int stubborn_slide = 0;
    int afraid_skill = 0;
    std::array<Burst, 2> bursts;

    [[nodiscard]] const Car& car(int index) const { return cars[static_cast<std::size_t>(index)]; }
    [[nodiscard]] const std::string& team(int side) const { return teams.at(static_cast<std::size_t>(side)); }
    [[nodiscard]] const Burst& burst(int index) const { return bursts.at(static_cast<std::size_t>(index)); }
};

[[nodiscard]] Card card_of(const Book& book, const Setup& setup);

} // namespace chariot::games::road
