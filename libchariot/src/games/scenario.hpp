#pragma once

#include "games/book.hpp"
#include "games/game.hpp"

namespace chariot::games {

/// One of the games: its data, and the few things about it that data cannot say.
struct Scenario {
    Book book;
    /// Refuses, with the reason, a force that this side may not field. Its profiles are already within their ranges.
    void (*check_force)(const Force& force, int side) = nullptr;
    /// A side's force built round one or more converted designs, with whatever else it needs from the ready-made ones.
    Force (*muster)(std::vector<Profile> chariots, int side) = nullptr;
    /// The position at the first decision. The setup has passed `check_setup`.
    Game (*start)(const Setup& setup, Cup& cup, Log& log) = nullptr;
};

/// The ready-made forces, for the usual number of sides or for `sides`.
[[nodiscard]] Setup usual_setup(const Scenario& scenario, int sides = 0);

/// Flips a switch by its id as it was typed, unless it is already flipped. Refuses an unknown one.
void flip(const Book& book, Setup& setup, std::string_view id);

/// Each of these refuses what is illegal, with the reason.
void check_force(const Scenario& scenario, const Force& force, int side);
void check_setup(const Scenario& scenario, const Setup& setup);

} // namespace chariot::games
