#pragma once

#include <chariot/model/campaign.hpp>

#include "market/appraisal.hpp"

/// The rolls that come before a sale. Dice are input.
namespace chariot::market {

inline constexpr std::array all_deal_steps{DealStep::carpentry,  DealStep::charioteer, DealStep::animal_handling,
                                           DealStep::veterinary, DealStep::test_drive, DealStep::detect_lies,
                                           DealStep::haggle};

struct Buyer {
    Character character;
    /// Those that the character is worked out under.
    Rules rules = builtin_rules();
    /// In place of the character's level in whatever skill is rolled.
    std::optional<int> level{};
};

/// The named characters of every crew, and then the roster's.
[[nodiscard]] std::vector<Buyer> buyers_in(const Campaign& campaign);

/// A step as it stands, before the dice.
struct Prospect {
    /// Why it cannot be tried; empty if it can.
    std::string obstacle{};
    Figure<int> target{};
    /// The dealer's level, in a quick contest.
    std::optional<int> against{};
    /// Of making the roll or winning the contest, from 0 to 1. It takes no account of what is hidden.
    Number chance{};
};

[[nodiscard]] std::string_view title_of(DealStep step);
[[nodiscard]] Prospect prospect_of(const Market& market, std::size_t listing, const Buyer& buyer, DealStep step,
                                   const Rules& rules);

/// Each is the sum of three dice.
struct DealDice {
    int buyer = 10;
    int dealer = 10;
};

/// Makes the roll, marks what it finds or moves the price, and tells of it in lines that players may hear.
/// Refuses a step that has an obstacle.
std::vector<std::string> take_step(Market& market, std::size_t listing, const Buyer& buyer, DealStep step,
                                   DealDice dice, const Rules& rules);

} // namespace chariot::market
