#pragma once

#include "core/random.hpp"
#include "fight/orders.hpp"

namespace chariot::fight {

/// What lasts until someone's next turn ends here.
void start_afresh(Fighter& fighter);

/// Goes on until dice or an order are wanted, or nobody is left to give one.
void advance(Referee& referee);
/// Whether an order is wanted now.
[[nodiscard]] bool awaits_order(const Scene& scene);
/// Gives someone a turn now, out of order.
void give_turn(Referee& referee, int who);

/// Plays the computer's turns, and throws the dice that nobody is asked for, until a person is wanted. If no person
/// has anyone left, it stops at the end of each second.
void play_on(Referee& referee, Random& random);
/// Lets seconds go by with everyone holding their course, until `seconds` are gone or a foe is within `range`.
void pass_time(Referee& referee, Random& random, int seconds, double range);
/// The computer plays everyone to the end, or until it calls time.
Verdict play_out(Referee& referee, Random& random);

} // namespace chariot::fight
