#pragma once

#include "games/scenario.hpp"

namespace chariot::test {

/// `usual`, or the number in the environment variable CHARIOT_GAMES.
[[nodiscard]] int games_to_play(int usual);

/// Plays games by random choices, checking every position. Empty if all end legally, or else the first fault and its
/// seed. The first game also has every board and a sample of the offers checked, and is saved, resumed and undone.
[[nodiscard]] std::string random_play_fault(const games::Scenario& scenario, const games::Setup& setup, int games);

/// How many of `games` the computer wins against players who choose at random, taking each side in turn.
[[nodiscard]] int computer_wins(const games::Scenario& scenario, const games::Setup& setup, int games);

} // namespace chariot::test
