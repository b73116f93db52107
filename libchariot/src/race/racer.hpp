#pragma once

#include <chariot/race.hpp>

#include "core/keywords.hpp"
#include "race/motion.hpp"
#include "stats/control.hpp"
#include "stats/totals.hpp"

#include <memory>
#include <string>

namespace chariot::race {

inline constexpr std::array all_tempers{Temper::cautious, Temper::steady, Temper::reckless};

struct Entrant {
    std::shared_ptr<const Evaluated> chariot;
    Temper temper = Temper::steady;
};

/// What a temper does.
struct Nerve {
    /// Times the safe speed.
    Number pace;
    /// Added to Charioteer in a contest.
    int contest = 0;
    /// Seconds lost by a failed roll at the start.
    Number baulk;
};

/// An entrant boiled down to what a race needs, under its own house rules.
struct Racer {
    Entrant entrant;
    /// No other in the race has the same.
    std::string name;
    /// Empty for an unnamed place.
    std::string driver;
    /// Charioteer, with sound reins and with caught ones.
    int skill = 0;
    int skill_on_caught_reins = 0;
    /// The target to catch broken reins.
    int catch_reins = 0;
    /// The target to lash a rival, and what that takes off the rival's rolls in a bend, and off one's own.
    int whip = 0;
    int lashed = 0;
    int lashing = 0;
    /// Yards a second.
    Number top_speed;
    Rates rates;
    Nerve nerve;
    ControlRules control;
};

[[nodiscard]] Nerve nerve_of(Temper temper, const Rules& rules);

/// The error of one that cannot race is the reason, as a sentence that does not name it.
[[nodiscard]] Result<Racer> racer_of(const Entrant& entrant);

} // namespace chariot::race

namespace chariot {

template <>
struct Keywords<Temper> {
    static constexpr auto words = std::to_array<std::string_view>({"cautious", "steady", "reckless"});
};

} // namespace chariot
