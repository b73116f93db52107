#pragma once

#include "games/landing/battle.hpp"

namespace chariot::games::landing {

/// A choice's kind. Its `a` is a hex, a counter or a facing, and its `b` is 1 if it takes a new order.
enum class Act : std::uint8_t {
    end,
    move,
    face,
    shoot,
    mount,
    dismount,
    harass,
    recover,
    rally,
    shift_flag,
    catapult,
    withdraw,
    stand,
    shock
};

[[nodiscard]] constexpr Choice choice_to(Act act, int piece = 0, int object = 0, bool takes_order = false) {
    return {static_cast<int>(act), piece, object, takes_order ? 1 : 0};
}

[[nodiscard]] constexpr Act act_of(const Choice& choice) {
    return static_cast<Act>(choice.kind);
}

[[nodiscard]] constexpr bool takes_order(const Choice& choice) {
    return choice.b != 0;
}

[[nodiscard]] std::vector<Choice> legal_choices(const Battle& battle);
/// The order that a choice would be carried out under.
[[nodiscard]] Order order_for(const Battle& battle, const Choice& choice);

} // namespace chariot::games::landing
