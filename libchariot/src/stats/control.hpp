#pragma once

#include "core/roll.hpp"
#include "stats/totals.hpp"

#include <optional>

/// The one rule of control rolls, for the action card, the race and the fight.
namespace chariot {

enum class Mishap : std::uint8_t { reins, axle, wheel };

/// data/rules/common/race.xml says what each number is.
struct ControlRules {
    int speed_step = 1;
    int rough = 0;
    int crowded = 0;
    Number check_pace;
    int mishap_margin = 0;
    int axle_from = 0;
    int wheel_from = 0;
    Number axle_pace;
    Number reins_stop;

    /// What going faster than is safe takes off a control roll, and adds to a mishap's die.
    [[nodiscard]] int overspeed(Number safe, Number speed) const;
    [[nodiscard]] bool is_mishap(Outcome outcome, int failed_by) const {
        return outcome == Outcome::critical_failure || (outcome == Outcome::failure && failed_by >= mishap_margin);
    }
    [[nodiscard]] Mishap mishap(int severity) const {
        return severity >= wheel_from ? Mishap::wheel : severity >= axle_from ? Mishap::axle : Mishap::reins;
    }
};

[[nodiscard]] ControlRules control_rules_of(const Evaluated& subject);

/// Yards a second, round a turn of this radius in yards. Empty for a clear straight, where any speed is safe.
[[nodiscard]] std::optional<Number> safe_speed(std::optional<Number> radius, bool rough, const Rules& rules);

/// The radius of a turn through so many degrees in one second.
[[nodiscard]] inline Number radius_of_turn(int speed, int degrees) {
    // 355/113 is pi to seven figures.
    return Number(speed) * (180 * 113) / (degrees * 355);
}

} // namespace chariot
