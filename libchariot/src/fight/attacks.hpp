#pragma once

#include "actions/situation.hpp"
#include "fight/orders.hpp"

namespace chariot::fight {

/// How much nearer someone must be for a blow to reach; 0 if it does.
[[nodiscard]] double yards_short(const Scene& scene, int who, const Mark& mark, const AttackStats& weapon);

/// The facts of an attack, as the map and the order have them.
[[nodiscard]] Due attack_due(const Scene& scene, int who, const Order& order);
/// What the fight adds to its roll: the part aimed at, cover, shock and the rest.
[[nodiscard]] std::vector<actions::Circumstance> circumstances_of(const Scene& scene, const Due& attack);

void attack(Referee& referee, int who, const Order& order);
void take_aim(Referee& referee, int who, const Order& order);
/// A spear that is set against a charge strikes first, with the charge's own force.
void strike_braced(Referee& referee, int who, const Mark& mark, int speed);

/// One way to defend.
struct Guard {
    enum class Kind : std::uint8_t { dodge, parry, block };

    Kind kind = Kind::dodge;
    /// Who makes it, if it is a person.
    int who = nobody;
    Figure<int> target;
};

/// Those that can be tried against a blow, the best first. There are none from behind.
[[nodiscard]] std::vector<Guard> guards_against(const Scene& scene, const Due& blow, Detail detail);
[[nodiscard]] std::string guard_name(const Scene& scene, const Due& blow, const Guard& guard);

} // namespace chariot::fight
