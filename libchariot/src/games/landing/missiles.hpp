#pragma once

#include "games/landing/battle.hpp"

/// Volleys, the fleet's free shots, and harassment.
namespace chariot::games::landing {

/// The chance that the die shows `number` or less.
[[nodiscard]] constexpr double chance_up_to(int number) {
    return std::clamp(number + 1, 0, die_faces) / double{die_faces};
}

/// The highest roll that hits, with its modifiers. Empty if the shot is not allowed, or cannot hit.
[[nodiscard]] std::optional<int> shot_number(const Battle& battle, const Counter& shooter, const Counter& target);
/// 0 if the shot is not allowed.
[[nodiscard]] double shot_chance(const Battle& battle, const Counter& shooter, const Counter& target);
/// The lowest roll that leaves a shooter short of missiles, which is past the die if none does.
[[nodiscard]] int low_number(const Battle& battle, const Counter& shooter);
void shoot(Play play, Counter& shooter, Counter& target);
/// One of the shots that take no order.
void free_shot(Play play, Counter& shooter, Counter& target);

/// One shot from each catapult and each unit of skirmishers aboard at the Briton under orders, once in the order.
void fleet_reacts(Play play, Counter& target);
/// The catapults' unused shots, each at its easiest target.
void fleet_shoots(Play play);

/// The hex that a crew would dash into. Empty if it may not harass the target.
[[nodiscard]] std::optional<Hex> harassing_hex(const Battle& battle, const Counter& crew, const Counter& target);
/// The lowest roll that stops a harassing crew.
[[nodiscard]] int stoppage_number(const Battle& battle, const Counter& crew, const Counter& target);
void harass(Play play, Counter& crew, Counter& target);

/// The chances of what a harassing dash may bring about.
struct DashOdds {
    double hits = 0;
    double is_hit = 0;
    double stopped = 0;
    /// The hits that the dash itself costs.
    int cost = 0;
};
[[nodiscard]] DashOdds dash_odds(const Battle& battle, const Counter& crew, const Counter& target, Hex dash);

} // namespace chariot::games::landing
