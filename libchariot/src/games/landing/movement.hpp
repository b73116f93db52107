#pragma once

#include "games/landing/routes.hpp"

/// Marching, sailing, debarking, mounting and withdrawing.
namespace chariot::games::landing {

/// ", taking 2 hits", or nothing, for the log.
[[nodiscard]] std::string at_a_cost(int hits);

/// An order as it stands when it is given.
[[nodiscard]] Order new_order(const Counter& counter);
/// The MP that a counter may yet spend under an order.
[[nodiscard]] int mp_left(const Battle& battle, const Counter& counter, const Order& order);
/// The hit that a second move in one turn costs, if the order has a move and a spell on foot.
[[nodiscard]] int hits_owed(const Battle& battle, const Order& order);
/// All that a move by this way would cost in hits.
[[nodiscard]] int move_hits(const Battle& battle, Order order, const Routes::Way& way);
/// Marks the present order as having a move in it, and gives the hits that are due for that.
[[nodiscard]] int note_move(Battle& battle, Counter& counter);

/// Whether a unit is free to turn and meet an enemy who ends a move beside it: out of the sea, and not held in front.
[[nodiscard]] bool turns_to_meet(const Battle& battle, const Counter& unit, const Counter& mover);

void move(Play play, Counter& counter, Hex to);
/// Destroys the empty chariots next to a hex that a Roman unit has entered.
void overrun_chariots(Play play, const Counter& mover, Hex entered);

[[nodiscard]] bool may_mount(const Battle& battle, const Counter& crew, const Counter& chariot, const Order& order);
void mount(Play play, Counter& crew, Counter& chariot);
[[nodiscard]] bool may_dismount(const Battle& battle, const Counter& crew, Hex to);
void dismount(Play play, Counter& crew, Hex to);

/// Whether a crew is fast enough, and free enough, to drive off when a Roman unit comes beside it.
[[nodiscard]] bool may_evade(const Battle& battle, const Counter& crew, const Counter& mover);
/// Where a crew may withdraw to from the Roman unit that has just moved. Empty if it may not.
[[nodiscard]] std::vector<Hex> withdrawals(const Battle& battle, const Counter& crew);
/// The first crew that may withdraw, or `nobody`.
[[nodiscard]] int next_to_withdraw(const Battle& battle);
void withdraw(Play play, Counter& crew, Hex to);

} // namespace chariot::games::landing
