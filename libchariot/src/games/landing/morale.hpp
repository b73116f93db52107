#pragma once

#include "games/landing/battle.hpp"

/// Hits, rout, flight, recovery and rally.
namespace chariot::games::landing {

[[nodiscard]] bool would_rout(const Counter& counter, int hits);
/// Whether hits enough to rout it would destroy it: it has routed already, or is in the sea.
[[nodiscard]] bool rout_is_fatal(const Battle& battle, const Counter& counter);
/// Gives a unit hits, and routs or destroys it if they are enough.
void take_hits(Play play, Counter& counter, int hits);
/// Takes a counter off the map, with the chariot that it rides in.
void eliminate(Battle& battle, Counter& counter);
/// The full-speed flight of the routers of the side whose phase it is.
void routers_flee(Play play);

[[nodiscard]] bool may_recover(const Battle& battle, const Counter& counter);
/// The highest roll that succeeds. Romans need no roll.
[[nodiscard]] std::optional<int> recovery_number(const Counter& counter);
void recover(Play play, Counter& counter);

[[nodiscard]] bool may_rally(const Battle& battle, const Counter& counter);
[[nodiscard]] int rally_number(const Battle& battle, const Counter& counter);
void rally(Play play, Counter& counter);

} // namespace chariot::games::landing
