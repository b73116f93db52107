#pragma once

#include "games/arena/position.hpp"

namespace chariot::games::arena {

enum class Cause : std::uint8_t {
    attack,
    collision,
    /// Pushing, a fumble, hooves or a fall, which no armour stops.
    strain,
};

struct Blow {
    int target = nobody;
    Quarter section = Quarter::front;
    int damage = 0;
    Cause cause = Cause::strain;
    /// The side that deals it.
    int by = nobody;
};

/// The section that takes a blow aimed at this one: itself, or a neighbour once it has three skulls.
[[nodiscard]] Quarter live_section(const Position& position, int id, Quarter section);
/// The clicks that a blow deals, after armour.
[[nodiscard]] int clicks_dealt(const Position& position, const Blow& blow);
/// The least roll on which a blow also reaches a rider; none if it cannot.
[[nodiscard]] std::optional<int> rider_roll(const Position& position, const Blow& blow);

/// Turns the dial, and deals with riders, wrecks and rubble.
void harm(Position& position, const Blow& blow, Cup& cup, Log& log);

/// Gives the token for an action that has been taken, with the click for pushing if it is the second.
void tire(Position& position, int id, Quarter section, Cup& cup, Log& log);
/// Whether acting now would cost that click.
[[nodiscard]] bool would_push(const Position& position, int id);
/// Whether tokens and damage leave this dial an action this turn.
[[nodiscard]] bool may_act(const Position& position, int id, Quarter section = Quarter::front);

} // namespace chariot::games::arena
