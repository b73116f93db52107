#pragma once

#include <chariot/core/units.hpp>

#include "core/keywords.hpp"
#include "core/roll.hpp"

#include <optional>
#include <vector>

/// What happened in one race. A racer is an index into Race::racers, and times are seconds from the signal.
namespace chariot::race {

struct Roll {
    std::size_t racer = 0;
    int target = 0;
    /// The sum of the three dice.
    int dice = 0;

    [[nodiscard]] int margin() const { return target - dice; }
    [[nodiscard]] Outcome outcome() const { return outcome_of(target, dice); }
    bool operator==(const Roll&) const = default;
};

enum class Happening : std::uint8_t {
    start,        ///< the contest for the start
    baulk,        ///< a failed roll at the start
    inside,       ///< the contest for the inside of a bend
    control,      ///< a control roll; `other` is a neighbour who forced it
    collision,    ///< with `other`
    reins_caught, ///< broken, and the DX roll made
    reins_lost,   ///< broken, and the DX roll failed
    axle,         ///< cracked
    axle_broken,  ///< cracked for the second time: a crash
    wheel,        ///< off: a crash
    lead,         ///< taken from `other`
    photo,        ///< the contest between those who reach the line together
    whip,         ///< a lash at `other`
};

struct Incident {
    Happening what = Happening::start;
    Number time;
    int leg = 0;
    /// In a contest, the winner.
    std::size_t racer = 0;
    std::optional<std::size_t> other{};
    /// In a contest, from the winner down.
    std::vector<Roll> rolls{};
    /// Yards a second, for a control roll or a mishap.
    Number speed{};

    bool operator==(const Incident&) const = default;
};

/// How a racer's race ended.
struct Placing {
    std::size_t racer = 0;
    bool crashed = false;
    /// At the line, or at the crash.
    Number time;
    /// The leg of a crash.
    int leg = 0;

    bool operator==(const Placing&) const = default;
};

/// Where a racer was. Speed changes evenly from one of these to the next.
struct Moment {
    Number time;
    /// Measured in the inside lane.
    Number yards;
    Number speed;

    bool operator==(const Moment&) const = default;
};

/// The lanes in which a racer entered and left a bend; 0 is the inside.
struct Line {
    int leg = 0;
    int lane_in = 0;
    int lane_out = 0;

    bool operator==(const Line&) const = default;
};

struct Trace {
    std::vector<Moment> moments;
    std::vector<Line> lines;
    /// The time at the end of each lap that it completed.
    std::vector<Number> laps;

    /// How far into the race it was.
    [[nodiscard]] Number yards_at(Number time) const;
    bool operator==(const Trace&) const = default;
};

struct Record {
    /// Finishers in order, and then those who crashed, the furthest first.
    std::vector<Placing> placings;
    /// In order of time.
    std::vector<Incident> events;
    /// For each racer.
    std::vector<Trace> traces;

    bool operator==(const Record&) const = default;
};

} // namespace chariot::race

namespace chariot {

template <>
struct Keywords<race::Happening> {
    static constexpr auto words = std::to_array<std::string_view>(
        {"start", "baulk", "inside", "control", "collision", "reins-caught", "reins-lost", "axle-cracked",
         "axle-broken", "wheel-off", "lead", "dead-heat", "whip"});
};

} // namespace chariot
