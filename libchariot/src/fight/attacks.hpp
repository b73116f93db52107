#pragma once

#include "actions/situation.hpp"
#include "fight/orders.hpp"

namespace chariot::fight {

struct Question;

[[nodiscard]] double yards_reached(const Scene& scene, int who, const AttackStats& weapon);
/// How much nearer someone must be for a blow to reach; 0 if it does.
[[nodiscard]] double yards_short(const Scene& scene, int who, const Target& target, const AttackStats& weapon);
/// How much farther off they must be for a long weapon to be of use; 0 if they are far enough.
[[nodiscard]] double yards_too_close(const Scene& scene, int who, const Target& target, const AttackStats& weapon);

/// Leaves out of an order's choices whatever its weapon or the edition does not have.
[[nodiscard]] AttackChoices choices_for(const Scene& scene, const Order& order, const AttackStats& weapon);
/// The facts of an attack, as the map and the order have them. The order must have a weapon and a target.
[[nodiscard]] Strike strike_for(const Scene& scene, int who, const Order& order);

/// How many people and chariots stand in the line of a shot.
[[nodiscard]] int figures_between(const Scene& scene, int who, const Target& target);
[[nodiscard]] Sourced<int> location_penalty(const Scene& scene, HitLocation part);
[[nodiscard]] Sourced<int> melee_penalty(const Scene& scene, Posture posture);
[[nodiscard]] Sourced<int> rapid_strike_penalty(const Scene& scene, int who);
[[nodiscard]] Sourced<int> running_penalty(const Scene& scene, const AttackStats& weapon);
/// What the fight adds to an attack's roll: the part aimed at, cover, shock and the rest.
[[nodiscard]] std::vector<actions::Circumstance> circumstances_of(const Scene& scene, const Strike& strike);
/// Gives the roll to hit its title, and says where a blow in passing is struck.
void describe_attack(Question& question, const Strike& strike);

/// It is hidden no longer, and nor is the rest of its chariot.
void give_away(Referee& referee, const Target& piece);

void attack(Referee& referee, int who, const Order& order);
void feint(Referee& referee, int who, const Order& order);
void slam(Referee& referee, int who, const Order& order);
/// Aim, or Evaluate.
void study(Referee& referee, int who, const Order& order);
/// A spear that is set against a charge strikes first, with the charge's own force.
void strike_braced(Referee& referee, int who, const Target& target, int speed);

/// Someone who is waiting makes their attack now, ahead of whatever else is going on.
void end_wait(Referee& referee, int who, const Target& target);
/// The same for all who were waiting for a foe to come within reach, now that this one has moved.
void end_waits_for(Referee& referee, const Target& mover);

} // namespace chariot::fight
