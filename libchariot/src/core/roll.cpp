#include "core/roll.hpp"

namespace chariot {

Outcome outcome_of(int target, int roll) {
    if (can_try(target) && (roll <= 4 || (roll == 5 && target >= 15) || (roll == 6 && target >= 16)))
        return Outcome::critical_success;
    if (roll == 18 || (roll == 17 && target < 16) || roll - 10 >= target)
        return Outcome::critical_failure;
    return roll <= target && roll < 17 ? Outcome::success : Outcome::failure;
}

Odds odds_of(int target) {
    // The ways to throw each total from 3 to 18.
    constexpr std::array ways{1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1};
    Odds odds;
    for (int roll = 3; const int count : ways)
        odds.counts.at(static_cast<std::size_t>(outcome_of(target, roll++))) += count;
    return odds;
}

} // namespace chariot
