#pragma once

#include "core/random.hpp"
#include "journey/plan.hpp"
#include "market/appraisal.hpp"

/// A journey played day by day. Dice are input. Each of these but `set_out` needs one to be under way.
namespace chariot::journey {

/// Refuses whatever cannot be planned.
void set_out(Campaign& campaign, const std::vector<std::size_t>& chariots, const Route& route);
void end_journey(Campaign& campaign);

/// Where its vehicles are in the campaign.
[[nodiscard]] std::vector<std::size_t> travellers(const Campaign& campaign);
[[nodiscard]] bool has_arrived(const Journey& journey);

/// The Teamster roll that is due: one for each vehicle, each day.
struct Turn {
    std::size_t chariot = 0;
    std::string driver;
    Figure<int> target;
    Laden laden;
};
[[nodiscard]] Turn next_turn(const Campaign& campaign);

struct RoadDice {
    /// The sum of three.
    int teamster = 10;
    /// One, for what the road brings. Low is bad.
    int road = 6;
};
[[nodiscard]] RoadDice road_dice(Random& random);

/// Makes that roll, and ends the day after the last. `pushing` goes further, and tires the team.
/// Refuses while something is broken.
void drive_on(Campaign& campaign, RoadDice dice, bool pushing = false);

/// Spends a day in camp, after which no team is tired.
void rest(Campaign& campaign);

/// What the road has done to one of the convoy, and a halt could mend.
struct Harm {
    std::size_t chariot = 0;
    market::FaultLine fault;
    /// The convoy cannot go on until it is mended.
    bool halts = false;
};
/// The worst first.
[[nodiscard]] std::vector<Harm> harms_in(const Campaign& campaign);
/// Pays for the repair, and waits for it.
void mend(Campaign& campaign, const Harm& harm);

} // namespace chariot::journey
